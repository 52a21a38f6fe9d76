#pragma once

#include "render/theme.h"

#include <QListWidget>

namespace boomoo::app {

/// A RemarkList shows sentences, each with an icon for its tone. The user can pick one.
class RemarkList : public QListWidget {
    Q_OBJECT

public:
    struct Remark {
        QString text;
        Tone tone;

        bool operator==(const Remark&) const = default;
    };

    /// `plainIcon` is the icon of a remark that is neither good news nor bad.
    RemarkList(const QString& accessibleName, const Theme& theme, const char* plainIcon = "note");

    /// Replaces the remarks. The picked row stays picked if they have not changed.
    void setRemarks(std::vector<Remark> remarks);

    QSize sizeHint() const override;

signals:
    void picked(int row);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refreshIcons();

    const Theme& m_theme;
    const char* m_plainIcon;
    std::vector<Remark> m_remarks;
};

} // namespace boomoo::app
