#pragma once

#include "model/class_judging.h"
#include "render/theme.h"

#include <QTableWidget>

namespace boomoo::app {

/// This table has a row for each program of a class. Its first column is the verdict, and each other is a
/// test.
class ClassTable : public QTableWidget {
    Q_OBJECT

public:
    ClassTable(const ClassJudging& judging, const Theme& theme);

    QSize sizeHint() const override;

signals:
    /// The user wants to see why a program fails. The test is -1 for the verdict as a whole.
    void picked(int source, int test);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void setCell(int row, int column, const QString& text, const QString& words, bool hasPassed);
    void pick(int row, int column);

    const ClassJudging& m_judging;
    const Theme& m_theme;
};

} // namespace boomoo::app
