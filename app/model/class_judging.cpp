#include "model/class_judging.h"

#include "model/paths.h"

#include <algorithm>

namespace boomoo::app {

void ClassJudging::choose(const QStringList& paths) {
    const auto work = [paths](const Job::Worker& worker) {
        system::Paths sources;
        for (const QString& path : paths) {
            const std::filesystem::path absolute = toDiskPath(absolutePath(path));
            std::error_code ignored;
            const system::Paths found = is_directory(absolute, ignored)
                                            ? system::sourcesIn(absolute, worker.stop)
                                            : system::Paths{absolute};
            sources.insert(sources.end(), found.begin(), found.end());
        }
        std::ranges::sort(sources);
        return sources;
    };
    m_finding.start(work, [this, paths](system::Paths sources) {
        if (sources.empty()) {
            emit noSourceIn(paths.value(0));
            return;
        }
        m_job.cancel();
        m_sources = std::move(sources);
        m_rows.clear();
        m_tests.clear();
        m_error.clear();
        emit changed();
        emit chosen();
    });
}

QString ClassJudging::nameOf(std::size_t source) const {
    // The sources are sorted, so what the first and the last share is shared by all.
    const std::filesystem::path first = m_sources.front().parent_path();
    const std::filesystem::path last = m_sources.back().parent_path();
    std::filesystem::path shared;
    std::for_each(first.begin(), std::ranges::mismatch(first, last).in1,
                  [&shared](const std::filesystem::path& part) { shared /= part; });
    return fromDiskPath(m_sources[source].lexically_relative(shared));
}

void ClassJudging::run(const Rules& rules, const JudgeOptions& options,
                       const std::vector<MazePtr>& ownMazes) {
    m_rules = &rules;
    m_ownMazes = ownMazes;
    m_rows.clear();
    m_tests.clear();
    m_error.clear();
    const auto work = [this, kind = rules.kind(), options, building = options.forBuilding(), ownMazes,
                       sources = m_sources](const Job::Worker& worker) {
        const Hunt hunt{.puzzle = kind,
                        .seed = static_cast<std::uint64_t>(options.seed),
                        .ownMazes = copiesOf(ownMazes),
                        .stop = worker.stop};
        const std::vector<std::optional<Test>> tests =
            testsForAClass(kind, hunt.seed, hunt.ownMazes, {.stop = worker.stop});
        worker.post([this, tests] {
            m_tests = tests;
            emit changed();
        });
        for (std::size_t source = 0; source < sources.size() && !worker.stop.stop_requested(); ++source) {
            system::Judgement judgement = system::judgeBuild(
                system::buildProgram(sources[source], worker.stop, building), hunt, options.limits, tests);
            judgement.build.program.reset(); // This removes the program's folder.
            worker.post([this, source, judgement] {
                m_rows.push_back({nameOf(source).toStdString(), judgement});
                emit changed();
            });
        }
        return true;
    };
    m_job.start(work, [this](bool) { emit changed(); });
    emit changed();
}

void ClassJudging::stop() {
    if (isRunning()) {
        m_job.cancel();
        emit changed();
    }
}

} // namespace boomoo::app
