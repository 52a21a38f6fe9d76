#pragma once

#include <boomoo/control.h>

#include <QObject>

#include <functional>
#include <memory>
#include <vector>

namespace boomoo::app {

/// A job runs one piece of work at a time on a thread of its own. The result always reaches the owner through
/// the event queue, and never inside a call to the job.
///
/// The work must own all that it reads, and must end soon after its stop token is set. Starting new work
/// cancels the old, whose result is dropped. Only the destructor waits for a thread.
class Job : public QObject {
    Q_OBJECT

public:
    using Task = std::function<void()>;

    /// The work sees only this of its job.
    struct Worker {
        std::stop_token stop;
        /// This runs a task on the owner's thread, unless the work has been cancelled.
        std::function<void(Task)> post;

        /// Returns the control with this work's stop token.
        Control withStop(Control control) const {
            control.stop = stop;
            return control;
        }
    };

    /// This takes a sentence about work that has thrown, in place of its result.
    using OnFailure = std::function<void(const QString& cause)>;

    explicit Job(OnFailure onFailure) : m_onFailure(std::move(onFailure)) {}
    ~Job() override;

    /// Calls `work(worker)` in the background, then `done(result)` here. `done` may destroy the job.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](const Worker& worker) -> Task {
            return [done, result = work(worker)]() mutable { done(std::move(result)); };
        });
    }

    bool isRunning() const { return m_current != nullptr; }

    /// Stops the work and drops its result.
    void cancel();

    /// Asks the work to stop, and still delivers what it has by then.
    void interrupt();

protected:
    void customEvent(QEvent* event) override;

private:
    struct Run;

    void launch(std::function<Task(const Worker&)> work);
    /// Returns a task that reports the exception that is being handled.
    Task failure() const;
    /// Returns the next task of the current work, or none.
    Task takeTask();

    const OnFailure m_onFailure;
    std::shared_ptr<Run> m_current;
    std::vector<std::shared_ptr<Run>> m_cancelled;
};

} // namespace boomoo::app
