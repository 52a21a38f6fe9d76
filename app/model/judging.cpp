#include "model/judging.h"

#include "model/maze_files.h"
#include "model/paths.h"
#include "model/settings.h"
#include "model/words.h"

#include <QFileInfo>

namespace boomoo::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds betweenReports{120};
constexpr qsizetype longestWord = 12;

QByteArray fingerprintAt(const QString& path) {
    const system::FileBytes file = files::read(path);
    return file.error ? QByteArray() : files::fingerprintOf(file.bytes);
}

} // namespace

system::BuildOptions JudgeOptions::forBuilding() const {
    return {toDiskPath(settings::compiler()), limits.bytes};
}

QString Judging::Outcome::error() const {
    if (report.refusal.id == Fact::Id::Stopped) {
        return tr("The program was stopped before a verdict.");
    }
    return !exception.isEmpty() ? exception
           : build.fileError    ? Words::of(*build.fileError)
                                : Words::of(report.refusal);
}

Judging::Judging() {
    connect(&m_file, &FileWatch::touched, this, &Judging::lookAtSource);
}

QString Judging::sourceName() const {
    return QFileInfo(m_source).fileName();
}

void Judging::choose(const QString& source) {
    m_job.cancel();
    m_source = absolutePath(source);
    m_rules = nullptr;
    m_outcome.reset();
    m_isFollowing = false;
    m_file.follow({});
    emit changed();
}

void Judging::setOptions(const JudgeOptions& options) {
    m_options = options;
    emit optionsChanged();
}

const Exam* Judging::failure() const {
    if (m_outcome) {
        return m_outcome->report.failure ? &*m_outcome->report.failure : nullptr;
    }
    return isRunning() && m_progress ? m_progress->failure.get() : nullptr;
}

void Judging::watch(const Rules& rules) {
    if (&rules != m_rules) {
        m_earlierFailures.clear();
    }
    m_rules = &rules;
    m_ownMazes.clear();
    m_fingerprint = fingerprintAt(m_source);
    m_file.follow(m_source);
}

void Judging::run(const Rules& rules, const std::vector<MazePtr>& ownMazes) {
    watch(rules);
    m_ownMazes = ownMazes;
    runAgain();
}

void Judging::runAgain() {
    m_progress.reset();
    m_outcome.reset();
    m_fingerprint = fingerprintAt(m_source);
    const Hunt hunt{.puzzle = m_rules->kind(),
                    .seed = static_cast<std::uint64_t>(m_options.seed),
                    .earlierFailures = m_ownMazes.empty() ? m_earlierFailures : std::vector<Test>()};
    const auto work = [this, hunt, own = m_ownMazes, source = toDiskPath(m_source), limits = m_options.limits,
                       building = m_options.forBuilding()](const Job::Worker& worker) {
        Hunt mine = hunt;
        mine.ownMazes = copiesOf(own);
        mine.stop = worker.stop;
        mine.onProgress = [this, &worker, last = HuntProgress(),
                           when = Clock::time_point()](const HuntProgress& progress) mutable {
            if (Clock::now() - when >= betweenReports || progress.phase != last.phase ||
                progress.failure != last.failure) {
                when = Clock::now();
                last = progress;
                worker.post([this, progress] { takeProgress(progress); });
            }
        };
        return system::judgeBuild(system::buildProgram(source, worker.stop, building), mine, limits);
    };
    m_job.start(work, [this](system::Judgement judgement) { finish({std::move(judgement), {}}); });
    emit changed();
}

void Judging::takeProgress(const HuntProgress& progress) {
    const bool hasNewFailure = progress.failure.get() != failure();
    m_progress = progress;
    if (hasNewFailure) {
        emit changed();
    } else {
        emit progressed();
    }
}

void Judging::setFollowing(bool follows) {
    m_isFollowing = follows;
    emit changed();
}

void Judging::finish(Outcome outcome) {
    // The user's own mazes may break a contest rule, so their failures are not kept for other hunts.
    if (const std::optional<Exam>& failure = outcome.report.failure; failure && m_ownMazes.empty()) {
        m_earlierFailures.insert(m_earlierFailures.begin(), failure->test);
    }
    m_outcome = std::move(outcome);
    emit changed();
    emit finished();
}

void Judging::lookAtSource() {
    const QByteArray now = fingerprintAt(m_source);
    if (!now.isEmpty() && std::exchange(m_fingerprint, now) != now) {
        emit sourceSaved();
    }
}

QString verdictText(const Judging::Outcome& outcome) {
    if (!outcome.error().isEmpty()) {
        return outcome.report.refusal.id == Fact::Id::Stopped ? Judging::tr("Stopped")
                                                              : Judging::tr("Cannot run");
    }
    return verdictText(outcome.report.verdict);
}

QString verdictText(Verdict verdict) {
    switch (verdict) {
    case Verdict::PresentationError: return Judging::tr("Wrong layout");
    case Verdict::Passed: return Judging::tr("Passed");
    case Verdict::WrongAnswer: return Judging::tr("Wrong answer");
    case Verdict::Crash: return Judging::tr("Crash");
    case Verdict::TimeLimit: return Judging::tr("Time limit");
    case Verdict::MemoryLimit: return Judging::tr("Memory limit");
    case Verdict::OutputLimit: return Judging::tr("Output limit");
    case Verdict::CompileError: break;
    }
    return Judging::tr("Compile error");
}

QString printedText(const Exam& exam, int maze) {
    if (exam.run.ending != Verdict::Passed) {
        return verdictText(exam.verdict);
    }
    const QString text = QString::fromStdString(exam.wordsFor(maze));
    return text.isEmpty() ? Judging::tr("Nothing")
                          : (text.size() > longestWord ? text.first(longestWord) + u'…' : text);
}

std::vector<Maze> copiesOf(const std::vector<MazePtr>& mazes) {
    std::vector<Maze> copies(mazes.size());
    std::ranges::transform(mazes, copies.begin(), [](const MazePtr& maze) { return *maze; });
    return copies;
}

} // namespace boomoo::app
