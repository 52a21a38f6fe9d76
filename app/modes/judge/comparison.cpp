#include "modes/judge/comparison.h"

#include "kit/controls.h"
#include "kit/fitting_label.h"
#include "model/words.h"
#include "render/lettering.h"

namespace boomoo::app {
namespace {

QWidget* makeTile(const QString& heading, QLabel* value) {
    QLabel* label = makeLabel(heading, "heading");
    label->setAlignment(Qt::AlignCenter);
    value->setAlignment(Qt::AlignCenter);
    auto* tile = new QFrame;
    tile->setProperty("role", "tile");
    tile->setLayout(makeColumn({label, value}, 0));
    tile->layout()->setContentsMargins(6, 6, 6, 5);
    return tile;
}

/// Makes a paragraph for each finding, and highlights the wrong rule.
QWidget* makeFindings(const Comparison::Case& shown) {
    QWidget* group = makeGroup(makeColumn({}, 5));
    group->setObjectName("findings");
    for (const Fact& finding : shown.findings) {
        const bool isRule = shown.claim.rule && finding == ruleFact(*shown.claim.rule);
        group->layout()->addWidget(makeParagraph(withBreaks(Words::of(finding)), isRule ? "strong" : ""));
    }
    return group;
}

} // namespace

Comparison::Comparison(const Theme& theme)
    : m_theme(theme), m_yours(new FittingLabel("title")), m_right(new FittingLabel("title")) {
    m_yours->setObjectName("yours");
    m_right->setObjectName("right");
    setTone(*m_right, Tone::Good);
    QBoxLayout* tiles = makeRow({makeTile(tr("Yours"), m_yours), makeTile(tr("Right"), m_right)}, 8);
    tiles->setStretch(0, 1);
    tiles->setStretch(1, 1);
    QBoxLayout* column = makeColumn({}, 8);
    column->insertLayout(0, tiles);
    setLayout(column);
    hide();
}

void Comparison::setCase(const std::optional<Case>& shown) {
    delete std::exchange(m_words, nullptr);
    delete std::exchange(m_evidence, nullptr);
    m_still = shown ? shown->puzzle->stillOf(shown->maze) : nullptr;
    setVisible(shown.has_value());
    if (shown) {
        const QString right = QString::number(shown->right);
        m_yours->setChoices({shown->yours});
        m_right->setChoices({right});
        setTone(*m_yours, shown->yours == right ? Tone::Good : Tone::Bad);
        m_words = makeFindings(*shown);
        layout()->addWidget(m_words);
        m_evidence = shown->puzzle->makeEvidence(shown->maze, shown->claim, m_theme);
        layout()->addWidget(m_evidence);
        connect(m_evidence, &Evidence::trackChanged, this, &Comparison::trackChanged);
    }
    emit trackChanged();
}

TrackPtr Comparison::track() const {
    return m_evidence != nullptr && m_evidence->track() ? m_evidence->track() : m_still;
}

} // namespace boomoo::app
