#include "model/view_model.h"

namespace boomoo::app {
namespace {

constexpr Changes everything =
    Change::Document | Change::List | Change::Selection | Change::Status | Change::View;

} // namespace

ViewModel::ViewModel() {
    connect(&m_answers, &Answers::selectedChanged, this, [this] { update(Change::Answer); });
}

std::optional<LessonPage> ViewModel::page() const {
    const std::optional<int> number = m_document->page();
    return number ? std::optional(m_document->rules().lesson().pages.at(*number)) : std::nullopt;
}

void ViewModel::show(DocumentPtr document, int index, const std::optional<View>& view) {
    // The old document stays until its stages have gone.
    const DocumentPtr old = m_document;
    Changes changes = Change::View;
    if (document == old) {
        old->commitEdit();
    } else {
        old->disconnect(this);
        m_document = std::move(document);
        connect(m_document.get(), &Document::changed, this, &ViewModel::followDocument);
        connect(m_document.get(), &Document::refused, this, &ViewModel::refused);
        changes = everything;
    }
    m_document->select(index);
    const View before = std::exchange(m_view, view.value_or(usualView(m_document != old)));
    changes.setFlag(Change::Mode, before.mode != m_view.mode);
    update(m_document->maze() == m_shownMaze ? changes : changes | Change::Selection);
}

void ViewModel::close() {
    show(std::make_shared<Document>());
}

void ViewModel::select(int index) {
    if (index != m_document->selected() && index >= 0 && index < m_document->count()) {
        show(m_document, index);
    }
}

void ViewModel::setView(const View& view) {
    show(m_document, m_document->selected(), view);
}

void ViewModel::showAgain() {
    update(everything);
}

void ViewModel::setMode(Mode mode) {
    if (mode != m_view.mode) {
        m_document->commitEdit();
        m_view = {.mode = mode, .plan = m_view.plan};
        update(Change::Mode);
    }
}

void ViewModel::on(Changes kinds, const QObject* context, const std::function<void()>& callback) const {
    connect(this, &ViewModel::changed, context, [kinds, callback](Changes changes) {
        if (changes.testAnyFlags(kinds)) {
            callback();
        }
    });
}

View ViewModel::usualView(bool isNewDocument) const {
    if (const std::optional<LessonPage> own = page()) {
        return own->view;
    }
    if (!isNewDocument) {
        return {m_view.mode};
    }
    const bool isUnfinished = m_document->isOpen() && !isFinished(*m_document->maze());
    return {isUnfinished ? Mode::Draw : Mode::Watch};
}

void ViewModel::followDocument(Changes changes) {
    if (m_document->maze() != m_shownMaze) {
        m_view = {m_view.mode};
        changes |= changes.testFlag(Change::Edit) ? Change::View : Change::View | Change::Selection;
    }
    update(changes);
}

void ViewModel::update(Changes changes) {
    m_shownMaze = m_document->maze();
    if (changes.testAnyFlags(Change::List | anotherMaze)) {
        m_answers.follow(*m_document, changes);
        changes |= Change::Answer;
    }
    if (m_host != nullptr) {
        m_host->updateStage(changes);
    }
    emit changed(changes);
}

} // namespace boomoo::app
