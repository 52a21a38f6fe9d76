#pragma once

#include <boomoo/control.h>

#include <QObject>

#include <chrono>
#include <functional>
#include <memory>
#include <stop_token>
#include <vector>

namespace boomoo::app {

/// Runs one piece of work at a time on a thread of its own, and hands the result to the owner's thread.
///
/// The work must own all that it reads. Starting new work cancels the old, whose result is then dropped on
/// arrival; only the destructor ever waits for it.
class Job : public QObject {
    Q_OBJECT

public:
    using Task = std::function<void()>;

    /// What the work sees of its job.
    struct Worker {
        std::stop_token stop;
        std::function<void(Task)> post; ///< Runs a task on the owner's thread, unless the work is cancelled.

        /// The control, with this work's stop token.
        Control obeying(Control control) const {
            control.stop = stop;
            return control;
        }
    };

    /// Takes a sentence about work that has thrown, in place of its result.
    using OnFailure = std::function<void(const QString& cause)>;

    explicit Job(OnFailure onFailure) : m_onFailure(std::move(onFailure)) {}
    ~Job() override;

    /// Calls `work(worker)` in the background, then `done(result)` here.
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

    /// Gives quick work the time to finish and delivers it at once, which spares the user a flash of
    /// "working". Returns whether it was that quick.
    bool settle(std::chrono::milliseconds patience = std::chrono::milliseconds(20));

    /// Waits until no thread of this job is left, cancelled ones included. Delivers nothing.
    void drain();

protected:
    void customEvent(QEvent* event) override;

private:
    struct Run;

    void launch(std::function<Task(const Worker&)> work);
    /// The task that reports the exception that is being handled.
    Task failure();
    void deliver();

    OnFailure m_onFailure;
    std::shared_ptr<Run> m_current;
    std::vector<std::shared_ptr<Run>> m_cancelled;
};

} // namespace boomoo::app
