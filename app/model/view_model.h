#pragma once

#include "model/answers.h"
#include "model/class_judging.h"
#include "model/playback.h"

namespace boomoo::app {

/// The window implements this, so that the model can replace the stage without knowing of widgets.
class StageHost {
public:
    virtual ~StageHost() = default;

    /// Leaves a stage that the changes have outdated, and enters the one that the model asks for.
    virtual void updateStage(Changes changes) = 0;
};

/// The view model owns what is shown: the document, its selected maze, the mode and the view. It has no
/// widgets, so it outlives them when the language changes.
///
/// Every change, whether from `show`, an edit or a new answer, is passed on in this order:
///
/// 1. The answers follow the document and start solving. They emit nothing.
/// 2. The host leaves the old stage, which resets the clock.
/// 3. The host enters the new stage, which loads its track into the clock.
/// 4. `changed` is emitted once. By then all of the above agree.
class ViewModel : public QObject {
    Q_OBJECT

public:
    ViewModel();

    /// Returns an empty document while nothing is open.
    Document& document() const { return *m_document; }
    const View& view() const { return m_view; }
    Mode mode() const { return m_view.mode; }
    /// Returns the lesson's page for the selected maze, if it has one.
    std::optional<LessonPage> page() const;

    Answers& answers() { return m_answers; }
    Playback& playback() { return m_playback; }
    Judging& judging() { return m_judging; }
    ClassJudging& classJudging() { return m_classJudging; }

    void setStageHost(StageHost* host) { m_host = host; }

    /// Shows a maze of a document. With no view, a lesson's page has its own. Otherwise the mode stays, and a
    /// new document opens in Watch, or in Draw if its maze is unfinished.
    void show(DocumentPtr document, int index = 0, const std::optional<View>& view = std::nullopt);

    // These call `show`.
    void close();
    void select(int index);
    void setView(const View& view);

    /// Announces all that is shown as if it were new, for parts of the window that have just been made.
    void showAgain();

    /// Changes the mode alone. Each mode's stage is found as it was left.
    void setMode(Mode mode);

    /// Runs a callback after each change of the given kinds, for as long as the context lives.
    void on(Changes kinds, const QObject* context, const std::function<void()>& callback) const;

signals:
    void changed(boomoo::app::Changes changes);
    /// An edit was refused, because it would take the file past its limits.
    void refused(const QString& reason);

private:
    View usualView(bool isNewDocument) const;
    void followDocument(Changes changes);
    void update(Changes changes);

    DocumentPtr m_document = std::make_shared<Document>();
    MazePtr m_shownMaze;
    View m_view;
    Answers m_answers{*m_document};
    Playback m_playback;
    Judging m_judging;
    ClassJudging m_classJudging;
    StageHost* m_host = nullptr;
};

} // namespace boomoo::app
