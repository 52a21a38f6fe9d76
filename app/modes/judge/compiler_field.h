#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace boomoo::app {

class FittingLabel;

/// This field shows which compiler Judge uses, and lets the user choose another or leave the choice to
/// BooMoo.
class CompilerField : public QWidget {
    Q_OBJECT

public:
    explicit CompilerField(const QString& path);

    /// The path is empty if BooMoo is to find a compiler.
    const QString& path() const { return m_path; }

private:
    void offer(const QString& path);

    QString m_path;
    FittingLabel* m_name;
    QLabel* m_error;
    QPushButton* m_reset;
};

} // namespace boomoo::app
