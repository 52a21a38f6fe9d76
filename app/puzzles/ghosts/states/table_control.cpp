#include "puzzles/ghosts/states/table_control.h"

#include <QComboBox>

#include <algorithm>

namespace boomoo::app {

TableControl::TableControl(Stage& stage, std::shared_ptr<const GhostMaze> maze,
                           const settings::Number& setting, bool isForSearch)
    : m_stage(stage), m_maze(std::move(maze)), m_isOffered(TableDiagram::suits(*m_maze)) {
    QBoxLayout* column = makeColumn({});
    setLayout(column);
    if (!m_isOffered) {
        column->addWidget(makeParagraph(
            tr("The table of states is for up to %1 floor cells.").arg(TableDiagram::mostCells), "muted"));
        if (!isForSearch || m_maze->ghosts.size() < 2) {
            hide();
        }
        return;
    }
    m_show = makeToggle(&stage, {"showStates", tr("Ta&ble of states"), {}, {Qt::CTRL | Qt::Key_B}}, [this] {
        release();
        emit choiceChanged();
    });
    remember(m_show, setting, stage.view().showsDiagram);
    QBoxLayout* row = makeRow({makeCheckBox(m_show), nullptr});
    column->addLayout(row);
    if (m_maze->ghosts.size() == 2) {
        return;
    }
    QWidget* pair = makeGroup(makeRow({makeGhostBox(0), makeLabel(tr("by"), "muted"), makeGhostBox(1)}));
    row->addWidget(pair);
    pair->setVisible(isOn());
    connect(m_show, &QAction::toggled, pair, &QWidget::setVisible);
    if (isForSearch) {
        QAction* fix =
            makeToggle(&stage, {"fixOthers", tr("&Fix the others where they stand"), {}, {Qt::Key_F}});
        connect(fix, &QAction::toggled, this, [this](bool fixes) {
            m_choice->fixesOthers = fixes;
            emit choiceChanged();
        });
        connect(m_show, &QAction::toggled, fix, &QAction::setEnabled);
        fix->setEnabled(isOn());
        column->addWidget(makeCheckBox(fix));
    }
}

bool TableControl::isOn() const {
    return m_isOffered && m_show->isChecked();
}

void TableControl::suggest(PairTable::Pair pair) {
    if (!m_isPairChosen && m_boxes[0] != nullptr && pair != m_choice->pair) {
        choose(pair);
    }
}

bool TableControl::dragGhost(const Pointer& event, double time) {
    if (!m_table) {
        return false;
    }
    Pose pose = m_table->poseAt(time);
    if (event.kind == Pointer::Kind::Press) {
        m_draggedGhost = event.button == Qt::LeftButton ? event.pieceAmong(pose) : -1;
    } else if (event.kind == Pointer::Kind::Click) {
        release();
    } else if (event.kind == Pointer::Kind::Release) {
        m_draggedGhost = -1;
    } else if (event.kind == Pointer::Kind::Move && m_draggedGhost >= 0 &&
               m_maze->grid.isFloor(event.cell()) && pose[m_draggedGhost] != event.cell()) {
        pose[m_draggedGhost] = event.cell();
        m_draggedPose = pose;
        setProbe(pose);
    }
    return m_draggedGhost >= 0;
}

void TableControl::pointAt(const Pointer& event, double time) {
    const std::optional<Pose> before = std::exchange(m_choice->probe, m_draggedPose);
    const std::optional<Pose> pointed = m_table && event.kind != Pointer::Kind::Leave
                                            ? m_table->poseIn(event.cell(), m_table->poseAt(time), time)
                                            : std::nullopt;
    m_choice->probe = before;
    setProbe(pointed ? pointed : m_draggedPose);
}

void TableControl::release() {
    m_draggedPose.reset();
    setProbe(std::nullopt);
}

QComboBox* TableControl::makeGhostBox(int axis) {
    QComboBox* box = m_boxes[axis] = new QComboBox;
    box->setObjectName(axis == 0 ? "columnGhost" : "rowGhost");
    box->setAccessibleName(axis == 0 ? tr("The ghost of the columns") : tr("The ghost of the rows"));
    box->setToolTip(box->accessibleName());
    box->setFocusPolicy(Qt::TabFocus);
    for (const Ghost& ghost : m_maze->ghosts) {
        box->addItem(QChar(ghost.letter));
    }
    box->setCurrentIndex(axis);
    connect(box, &QComboBox::activated, this, [this, axis](int ghost) {
        PairTable::Pair pair = m_choice->pair;
        if (pair[1 - axis] == ghost) {
            pair[1 - axis] = pair[axis];
        }
        pair[axis] = ghost;
        m_isPairChosen = true;
        choose(pair);
    });
    return box;
}

void TableControl::choose(PairTable::Pair pair) {
    m_choice->pair = pair;
    m_boxes[0]->setCurrentIndex(pair[0]);
    m_boxes[1]->setCurrentIndex(pair[1]);
    emit choiceChanged();
}

void TableControl::setProbe(std::optional<Pose> probe) {
    if (probe != m_choice->probe) {
        m_choice->probe = std::move(probe);
        emit m_stage.pictureChanged();
    }
}

} // namespace boomoo::app
