#include "model/judging.h"

#include "model/maze_files.h"
#include "model/paths.h"
#include "model/words.h"

#include <QFileInfo>

namespace boomoo::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds betweenReports{120};
constexpr qsizetype longestWord = 12;

Judging::Outcome buildAndHunt(const std::filesystem::path& source, const Hunt& hunt) {
    Judging::Outcome outcome{system::buildProgram(source, hunt.stop)};
    const system::Build& build = outcome.build;
    if (build.program) {
        outcome.limits = contestLimits(hunt.puzzle, build.program->isSlow());
        outcome.report = judge(system::contestantOf(build.program, outcome.limits), hunt);
    } else {
        outcome.report = {build.refusal, Verdict::CompileError};
        outcome.report.findings = {{Fact::Id::ProgramDoesNotCompile}};
    }
    return outcome;
}

QByteArray fingerprintAt(const QString& path) {
    const system::FileBytes file = files::read(path);
    return file.error ? QByteArray() : files::fingerprintOf(file.bytes);
}

} // namespace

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

void Judging::run(const Rules& rules, const std::vector<MazePtr>& ownMazes) {
    if (&rules != m_rules) {
        m_earlierFailures.clear();
    }
    m_rules = &rules;
    m_ownMazes = ownMazes;
    runAgain();
}

void Judging::runAgain() {
    m_progress.reset();
    m_outcome.reset();
    m_fingerprint = fingerprintAt(m_source);
    m_file.follow(m_source);
    const Hunt hunt{.puzzle = m_rules->kind(),
                    .earlierFailures = m_ownMazes.empty() ? m_earlierFailures : std::vector<Test>()};
    m_job.start(
        [this, hunt, own = m_ownMazes, source = toDiskPath(m_source)](const Job::Worker& worker) {
            Hunt mine = hunt;
            for (const MazePtr& maze : own) {
                mine.ownMazes.push_back(*maze);
            }
            mine.stop = worker.stop;
            mine.onProgress = [this, &worker,
                               last = Clock::time_point()](const HuntProgress& progress) mutable {
                if (Clock::now() - last >= betweenReports) {
                    last = Clock::now();
                    worker.post([this, progress] {
                        m_progress = progress;
                        emit progressed();
                    });
                }
            };
            return buildAndHunt(source, mine);
        },
        [this](Outcome outcome) { finish(std::move(outcome)); });
    emit changed();
}

void Judging::stop() {
    if (isRunning()) {
        m_job.cancel();
        m_outcome = {.report = {{Fact::Id::Stopped}}};
        emit changed();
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
    switch (outcome.report.verdict) {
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
        return verdictText({.report = {.verdict = exam.verdict}});
    }
    if (!exam.printed.empty() && exam.printed[maze]) {
        return QString::number(*exam.printed[maze]);
    }
    const QString text = QString::fromStdString(exam.run.output).simplified();
    return text.isEmpty() ? Judging::tr("Nothing")
                          : (text.size() > longestWord ? text.first(longestWord) + u'…' : text);
}

} // namespace boomoo::app
