#include "model/job.h"

#include <QCoreApplication>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace boomoo::app {

struct Job::Run {
    std::mutex mutex;
    std::condition_variable ended;
    std::vector<Task> mail;
    Task result;         ///< Set when the work is over.
    std::jthread thread; ///< Last, so that it is joined before the rest goes.
};

Job::~Job() {
    drain();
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

bool Job::settle(std::chrono::milliseconds patience) {
    if (m_current) {
        std::unique_lock lock(m_current->mutex);
        if (!m_current->ended.wait_for(lock, patience, [this] { return m_current->result != nullptr; })) {
            return false;
        }
    }
    deliver();
    return true;
}

void Job::drain() {
    cancel();
    m_cancelled.clear();
}

void Job::customEvent(QEvent* /*event*/) {
    deliver();
}

void Job::launch(std::function<Task(const Worker&)> work) {
    cancel();
    m_current = std::make_shared<Run>();
    Run* run = m_current.get();
    const auto wake = [this] { QCoreApplication::postEvent(this, new QEvent(QEvent::User)); };
    const auto post = [run, wake](Task task) {
        const std::scoped_lock lock(run->mutex);
        run->mail.push_back(std::move(task));
        wake();
    };
    const auto end = [run, wake](Task result) {
        const std::scoped_lock lock(run->mutex);
        run->result = std::move(result);
        run->ended.notify_all();
        wake();
    };
    try {
        run->thread = std::jthread([this, post, end, work = std::move(work)](std::stop_token stop) {
            try {
                end(work({std::move(stop), post}));
            } catch (...) {
                end(failure());
            }
        });
    } catch (const std::system_error&) { // No thread is to be had.
        end(failure());
    }
}

Job::Task Job::failure() {
    return [this, exception = std::current_exception()] {
        try {
            std::rethrow_exception(exception);
        } catch (const std::bad_alloc&) {
            m_onFailure(tr("The computer has run out of memory."));
        } catch (const std::exception& error) {
            m_onFailure(tr("BooMoo met an error of its own: %1").arg(QString::fromUtf8(error.what())));
        } catch (...) {
            m_onFailure(tr("BooMoo met an error of its own."));
        }
    };
}

void Job::deliver() {
    std::erase_if(m_cancelled, [](const std::shared_ptr<Run>& run) {
        const std::scoped_lock lock(run->mutex);
        return run->result != nullptr;
    });
    const std::shared_ptr<Run> run = m_current;
    if (!run) {
        return;
    }
    std::unique_lock lock(run->mutex);
    const std::vector<Task> mail = std::exchange(run->mail, {});
    const bool isOver = run->result != nullptr;
    lock.unlock();
    for (const Task& task : mail) {
        if (m_current == run) { // A task may cancel the work that sent it.
            task();
        }
    }
    if (isOver && m_current == run) {
        m_current.reset();
        run->result();
    }
}

} // namespace boomoo::app
