#include "window/caption_bar.h"

#include "render/lettering.h"

#include <QStyle>

namespace boomoo::app {
namespace {

constexpr int longestTitle = 80;
constexpr int longestNotes = 240;

QString shortened(const std::string& text, int longest) {
    const QString line = QString::fromStdString(text.substr(0, 4 * longest + 4)).simplified();
    return withBreaks(line.size() > longest ? line.first(longest) + u'…' : line);
}

} // namespace

CaptionBar::CaptionBar(const Workbench& bench)
    : m_bench(bench),
      m_title(makeParagraph({}, "title")),
      m_notes(makeParagraph({}, "muted")),
      m_answer(makeParagraph({}, "title")),
      m_story(makeParagraph()) {
    setObjectName("captionBar");
    m_title->setObjectName("mazeTitle");
    m_notes->setObjectName("mazeNotes");
    m_answer->setObjectName("presentedAnswer");
    m_story->setObjectName("presentedStory");
    m_layout = makeColumn({m_title, m_notes, m_answer, m_story}, 1);
    m_layout->setContentsMargins(16, 7, 16, 0);
    setLayout(m_layout);
    for (QLabel* label : {m_title, m_notes, m_answer, m_story}) {
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    }
    bench.model.on(Change::Answer, this, [this] { refresh(); });
    connect(&bench.playback, &Playback::timeChanged, this, &CaptionBar::refreshStory);
    connect(bench.actions.present, &QAction::toggled, this, &CaptionBar::refresh);
    refresh();
}

void CaptionBar::setStage(const Stage* stage) {
    if (m_stage != nullptr) {
        m_stage->disconnect(this);
    }
    m_stage = stage;
    if (stage != nullptr) {
        connect(stage, &Stage::trackChanged, this, &CaptionBar::refresh);
    }
    refresh();
}

void CaptionBar::refresh() {
    const MazePtr maze = m_stage != nullptr ? m_stage->shownMaze() : m_bench.document().maze();
    const Caption none;
    const Caption& caption = maze ? captionOf(*maze) : none;
    const AnswerPtr answer = m_bench.answers.selected();
    const bool presents = m_bench.actions.present->isChecked();
    m_title->setText(shortened(caption.title, longestTitle));
    m_notes->setText(shortened(caption.notes, longestNotes));
    m_notes->setProperty("isLesson", m_bench.document().origin().isLesson);
    m_notes->style()->polish(m_notes);
    m_answer->setText(answer && !answer->wording().headline.isEmpty() ? answer->wording().headline
                                                                      : tr("Solving…"));
    setTone(*m_answer, answer ? answer->tone : Tone::Plain);
    m_title->setVisible(!caption.title.empty());
    m_notes->setVisible(!caption.notes.empty());
    m_answer->setVisible(presents && maze == m_bench.document().maze());
    m_story->setVisible(tellsStory());
    setVisible(presents || tellsStory() || !caption.empty());
    refreshStory();
}

bool CaptionBar::tellsStory() const {
    if (m_stage != nullptr && m_stage->underInset() != nullptr) {
        return false;
    }
    return m_bench.actions.present->isChecked() || (m_stage != nullptr && m_stage->explainsInPicture());
}

void CaptionBar::refreshStory() {
    if (tellsStory()) {
        const QString story = m_stage ? m_stage->story() : QString();
        // A picture that needs a legend or an explanation also needs more words.
        const bool isWordy =
            m_stage && (m_stage->explainsInPicture() || !m_stage->exhibit().legend(m_bench.theme).empty());
        m_story->setMinimumHeight(isWordy ? 2 * m_story->fontMetrics().lineSpacing() : 0);
        m_story->setText(story.isEmpty() ? QStringLiteral(" ")
                                         : story); // Its line stays, so the picture holds still.
    }
}

} // namespace boomoo::app
