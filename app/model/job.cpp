#include "model/job.h"

#include <QCoreApplication>

#include <deque>
#include <mutex>
#include <thread>

namespace boomoo::app {

struct Job::Run {
    std::mutex mutex;
    std::deque<Task> tasks;
    bool isOver = false; ///< The last of the tasks is the result.
    std::jthread thread; ///< The thread comes last, so that it is joined before the rest is destroyed.
};

Job::~Job() {
    cancel();
    m_cancelled.clear();
}

void Job::cancel() {
    interrupt();
    if (m_current) {
        m_cancelled.push_back(std::move(m_current));
    }
}

void Job::interrupt() {
    if (m_current) {
        m_current->thread.request_stop();
    }
}

void Job::customEvent(QEvent* /*event*/) {
    std::erase_if(m_cancelled, [](const std::shared_ptr<Run>& run) {
        const std::scoped_lock lock(run->mutex);
        return run->isOver;
    });
    // Each event runs one task, and nothing follows it, because the task may destroy this job.
    if (const Task task = takeTask()) {
        task();
    }
}

void Job::launch(std::function<Task(const Worker&)> work) {
    cancel();
    m_current = std::make_shared<Run>();
    const auto send = [this, run = m_current.get()](Task task, bool isResult) {
        const std::scoped_lock lock(run->mutex);
        run->tasks.push_back(std::move(task));
        run->isOver = isResult;
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    };
    try {
        m_current->thread = std::jthread([this, send, work = std::move(work)](std::stop_token stop) {
            try {
                send(work({std::move(stop), [send](Task task) { send(std::move(task), false); }}), true);
            } catch (...) {
                send(failure(), true);
            }
        });
    } catch (const std::system_error&) { // The system has no thread to give.
        send(failure(), true);
    }
}

Job::Task Job::failure() const {
    return [onFailure = m_onFailure, exception = std::current_exception()] {
        try {
            std::rethrow_exception(exception);
        } catch (const std::bad_alloc&) {
            onFailure(tr("The computer has run out of memory."));
        } catch (const std::exception& error) {
            onFailure(tr("BooMoo met an error of its own: %1").arg(QString::fromUtf8(error.what())));
        } catch (...) {
            onFailure(tr("BooMoo met an error of its own."));
        }
    };
}

Job::Task Job::takeTask() {
    const std::shared_ptr<Run> run = m_current;
    if (!run) {
        return {};
    }
    const std::scoped_lock lock(run->mutex);
    if (run->tasks.empty()) {
        return {};
    }
    Task task = std::move(run->tasks.front());
    run->tasks.pop_front();
    if (run->isOver && run->tasks.empty()) {
        m_current.reset();
    }
    return task;
}

} // namespace boomoo::app
