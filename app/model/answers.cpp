#include "model/answers.h"

#include "model/settings.h"

namespace boomoo::app {
namespace {

constexpr std::chrono::milliseconds firstTry{250};

struct FailedAnswer : Answer {
    Wording wording() const override { return {Answers::tr("unknown"), Answers::tr("Unknown"), cause}; }

    QString cause;
};

struct HiddenAnswer : Answer {
    Wording wording() const override {
        return {Answers::tr("hidden"), Answers::tr("Your guess?"), Answers::tr("The answer is hidden.")};
    }
};

AnswerPtr failedAnswer(const QString& cause) {
    auto answer = std::make_shared<FailedAnswer>();
    answer->cause = cause;
    answer->tone = Tone::Bad;
    answer->cutShort = true;
    answer->scan.limit = {Fact::Id::Stopped};
    return answer;
}

/// The stand-in keeps only the broken contest rules of the answer, which may be null.
AnswerPtr standInFor(const AnswerPtr& answer) {
    auto standIn = std::make_shared<HiddenAnswer>();
    standIn->isHidden = true;
    if (answer) {
        std::ranges::copy_if(
            answer->scan.problems, std::back_inserter(standIn->scan.problems),
            [](const Problem& problem) { return problem.kind == Problem::Kind::ContestRule; });
    }
    return standIn;
}

} // namespace

Answers::Answers(const Document& document)
    : m_document(&document),
      m_foreground([this](const QString& cause) { takeSelected(failedAnswer(cause)); }),
      m_background([this](const QString& cause) { takeNext(failedAnswer(cause)); }) {}

void Answers::follow(const Document& document, Changes changes) {
    m_document = &document;
    const MazePtr before = std::exchange(m_selected, document.maze());
    if (changes.testFlag(Change::List)) {
        forgetRemovedMazes();
        queueUnsolved();
    }
    if (changes.testFlag(Change::Edit)) {
        m_answers.erase(before);
    } else if (m_solving && m_solving != m_selected) {
        m_queue.push_back({m_solving, false});
    }
    solveSelected();
}

void Answers::announce() {
    emit selectedChanged();
    emit changed();
}

std::optional<Problem> Answers::fileProblem() const {
    const Origin& origin = m_document->origin();
    const bool isJoined = origin.path.isEmpty() && origin.inputs.size() > 1;
    return origin.isLesson || isJoined ? std::nullopt
                                       : boomoo::fileProblem(*m_document->maze(), m_document->count());
}

std::vector<Problem> Answers::selectedProblems() const {
    const AnswerPtr answer = selected();
    if (!answer) {
        return {};
    }
    std::vector<Problem> problems = answer->scan.problems;
    if (const std::optional<Problem> problem = fileProblem()) {
        problems.push_back(*problem);
    }
    if (!m_document->mindsContestRules()) {
        std::erase_if(problems,
                      [](const Problem& problem) { return problem.kind == Problem::Kind::ContestRule; });
    }
    return problems;
}

AnswerPtr Answers::of(const MazePtr& maze) const {
    const auto found = m_answers.find(maze);
    AnswerPtr answer = found == m_answers.end() ? nullptr : found->second;
    if (maze == m_solving) {
        answer = m_interim;
    }
    return isHidden(maze) ? standInFor(answer) : answer;
}

void Answers::setHiding(bool hides) {
    m_hides = hides;
    settings::hideAnswers.set(hides ? 1 : 0);
    m_revealed.clear();
    announce();
}

void Answers::revealSelected() {
    m_revealed.insert(m_document->maze());
    announce();
}

bool Answers::isHidden(const MazePtr& maze) const {
    return m_hides && maze && !m_revealed.contains(maze) && isFinished(*maze);
}

void Answers::solveAgain() {
    m_answers.erase(m_document->maze());
    m_solving.reset();
    m_foreground.cancel();
    queueUnsolved();
    solveSelected();
    announce();
}

void Answers::stop() {
    m_foreground.interrupt();
    m_background.cancel();
    m_queue.clear();
    emit changed();
}

void Answers::forgetRemovedMazes() {
    std::unordered_map<MazePtr, AnswerPtr> kept;
    for (const MazePtr& maze : m_document->mazes()) {
        kept.insert(m_answers.extract(maze));
    }
    m_answers = std::move(kept);
    if (std::ranges::count(m_document->mazes(), m_solving) == 0) {
        m_foreground.cancel();
        m_solving.reset();
        m_interim.reset();
    }
}

void Answers::queueUnsolved() {
    m_background.cancel();
    m_queue.clear();
    for (const MazePtr& maze : m_document->mazes()) {
        if (!m_answers.contains(maze) && maze != m_document->maze() && maze != m_solving) {
            m_queue.push_back({maze, true});
        }
    }
}

void Answers::solveSelected() {
    const MazePtr maze = m_document->maze();
    if (!m_queue.empty() && m_queue.front().maze == maze) {
        m_background.cancel();
    }
    std::erase_if(m_queue, [&maze](const Waiting& waiting) { return waiting.maze == maze; });
    if (maze != m_solving) {
        m_foreground.cancel();
        m_solving = m_answers.contains(maze) ? nullptr : maze;
        m_interim.reset();
        m_progress = {};
    }
    if (m_solving && !m_foreground.isRunning()) {
        const auto work = [this, maze, &rules = m_document->rules(),
                           limits = settings::limits()](const Job::Worker& worker) {
            Control control = worker.withStop(limits);
            control.onProgress = [&](Progress progress) {
                worker.post([this, progress] {
                    m_progress = progress;
                    emit progressed();
                });
            };
            return rules.solve(*maze, control, [&](const AnswerPtr& answer) {
                worker.post([this, answer] {
                    m_interim = answer;
                    emit selectedChanged();
                });
            });
        };
        m_foreground.start(work, [this](AnswerPtr answer) { takeSelected(std::move(answer)); });
    }
    solveNext();
}

void Answers::takeSelected(AnswerPtr answer) {
    m_answers[std::exchange(m_solving, nullptr)] = std::move(answer);
    m_interim.reset();
    announce();
}

void Answers::solveNext() {
    if (m_background.isRunning() || m_queue.empty()) {
        return;
    }
    const Waiting waiting = m_queue.front();
    const auto work = [waiting, &rules = m_document->rules(),
                       limits = settings::limits()](const Job::Worker& worker) {
        Control control = worker.withStop(limits);
        if (waiting.isFirstTry) {
            control.timeLimit = firstTry;
        }
        return rules.solve(*waiting.maze, control, {});
    };
    m_background.start(work, [this](AnswerPtr answer) { takeNext(std::move(answer)); });
}

void Answers::takeNext(AnswerPtr answer) {
    const Waiting solved = m_queue.front();
    m_queue.pop_front();
    if (solved.isFirstTry && answer->cutShort) {
        m_queue.push_back({solved.maze, false});
    } else {
        m_answers[solved.maze] = std::move(answer);
    }
    solveNext();
    if (m_background.isRunning()) {
        emit answered(solved.maze);
    } else {
        emit changed();
    }
}

} // namespace boomoo::app
