#pragma once

#include "kit/painted_list.h"
#include "stage/stage.h"

namespace boomoo::app {

/// This list shows the mazes of the file, each with a thumbnail and its answer.
class MazeList : public PaintedList {
    Q_OBJECT

public:
    explicit MazeList(const Workbench& bench);

protected:
    QSize itemSize() const override;
    void paintItem(QPainter& painter, const Item& item) const override;
    QString rowText(int row) const override;

private:
    void repaintIfInView(const MazePtr& maze);
    QString nameOf(int row) const;
    QString summaryOf(int row) const;

    const Workbench& m_bench;
};

} // namespace boomoo::app
