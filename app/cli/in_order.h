#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <map>
#include <mutex>
#include <vector>

namespace boomoo::cli {

/// `InOrder` does numbered pieces of work on several threads, the caller's among them, and delivers the
/// results one at a time and in order.
template <typename Result>
class InOrder {
public:
    using Work = std::function<Result(std::size_t index)>;
    /// A `Deliver` returns whether to go on.
    using Deliver = std::function<bool(std::size_t index, Result)>;

    /// `isAwaited` tells whether all results before this one have been delivered. No other is until this
    /// one's work ends.
    bool isAwaited(std::size_t index) {
        const std::scoped_lock lock(m_mutex);
        return index == m_delivered;
    }

    void run(std::size_t count, std::size_t threads, const Work& work, const Deliver& deliver) {
        m_end = count;
        const auto serveOrGiveUp = [&] {
            try {
                serve(work, deliver, aheadPerThread * threads);
            } catch (...) {
                const std::scoped_lock lock(m_mutex);
                m_end = 0;
                m_advanced.notify_all();
                throw;
            }
        };
        std::vector<std::future<void>> helpers(threads - 1);
        for (std::future<void>& helper : helpers) {
            helper = std::async(std::launch::async | std::launch::deferred, serveOrGiveUp);
        }
        serveOrGiveUp();
        for (std::future<void>& helper : helpers) {
            helper.get();
        }
    }

private:
    /// Results wait in memory for a slow one before them, so only so many are made.
    static constexpr std::size_t aheadPerThread = 16;

    void serve(const Work& work, const Deliver& deliver, std::size_t mostAhead) {
        for (std::unique_lock lock(m_mutex);;) {
            m_advanced.wait(lock, [&] { return m_started >= m_end || m_started < m_delivered + mostAhead; });
            if (m_started >= m_end) {
                return;
            }
            const std::size_t index = m_started++;
            lock.unlock();
            Result result = work(index);
            lock.lock();
            m_waiting.emplace(index, std::move(result));
            for (; m_delivered < m_end && m_waiting.contains(m_delivered); ++m_delivered) {
                m_end = deliver(m_delivered, std::move(m_waiting.extract(m_delivered).mapped())) ? m_end : 0;
            }
            m_advanced.notify_all();
        }
    }

    std::mutex m_mutex;
    std::condition_variable m_advanced;
    std::map<std::size_t, Result> m_waiting;
    std::size_t m_started = 0;
    std::size_t m_delivered = 0;
    std::size_t m_end = 0;
};

} // namespace boomoo::cli
