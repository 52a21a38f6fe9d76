#include "window/dialogs/generate_dialog.h"

#include "model/settings.h"
#include "model/words.h"
#include "window/dialogs/size_fields.h"

#include <QRandomGenerator>

namespace boomoo::app {
namespace {

class GenerateDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(GenerateDialog)

public:
    GenerateDialog(const Workbench& bench, std::function<void(const QString&)> say)
        : FormDialog(bench.window, tr("Generate a maze"), tr("Generate")),
          m_bench(bench),
          m_size(*this, 4),
          m_group("generate/" + bench.puzzle().about().id + '/'),
          m_say(std::move(say)) {
        const About& about = bench.puzzle().about();
        const Recipe usual = puzzleInfo(bench.puzzle().kind()).usualRecipe();
        const Grid& grid = gridOf(*bench.document().maze());
        if (usual.ghosts > 0) {
            m_ghosts = addNumber("ghosts", tr("&Ghosts"), 1, GhostMaze::maxGhosts,
                                 recall("ghosts", usual.ghosts, 1, GhostMaze::maxGhosts));
        }
        m_seed = addNumber("seed", tr("&Seed"), 0, std::numeric_limits<int>::max(),
                           QRandomGenerator::global()->bounded(1'000'000));
        m_seed->setToolTip(tr("The same seed and settings always give the same maze"));
        m_size.reset(about, isBare() ? QSize(grid.width(), grid.height())
                                     : QSize(recall("width", usual.width, 4, about.maxSide),
                                             recall("height", usual.height, 4, about.maxSide)));
        const int lastAim = recall("aim", 0, 0, static_cast<int>(Aim::Answer));
        const auto choose = [this](int aim) {
            m_aim = static_cast<Aim>(aim);
            setApplies(m_answer, m_aim == Aim::Answer);
        };
        form().addRow(
            tr("Look for"),
            makeChoice(this, {{"any", tr("Any maze")}, {"hard", tr("A hard one")}, {"aim", tr("An answer")}},
                       lastAim, choose));
        m_answer = addNumber("answer", tr("&Answer"), 0, about.mostAnswer,
                             recall("answer", usualAnswer, 0, about.mostAnswer));
        choose(lastAim);
    }

    void accept() override {
        const Recipe recipe{m_size.size().width(),
                            m_size.size().height(),
                            m_ghosts != nullptr ? m_ghosts->number() : 0,
                            static_cast<std::uint64_t>(m_seed->number()),
                            m_aim == Aim::Hard,
                            m_aim == Aim::Answer ? std::optional(m_answer->number()) : std::nullopt};
        for (const auto& [name, value] : {std::pair("width", recipe.width),
                                          {"height", recipe.height},
                                          {"ghosts", recipe.ghosts},
                                          {"aim", static_cast<int>(m_aim)},
                                          {"answer", m_answer->number()}}) {
            settings::Number{qPrintable(m_group + name), 0, 0, value}.set(value);
        }
        showWork(0, 0);
        m_job.start([&puzzle = puzzleInfo(m_bench.puzzle().kind()), recipe](
                        const Job::Worker& worker) { return puzzle.generate(recipe, {.stop = worker.stop}); },
                    [this](Generated<Maze> result) { finish(std::move(result)); });
    }

    void reject() override {
        m_job.cancel();
        QDialog::reject();
    }

private:
    enum class Aim { Any, Hard, Answer };
    static constexpr int usualAnswer = 50;

    /// Returns what a field held when this puzzle's last maze was generated.
    int recall(const char* name, int usual, int lowest, int highest) const {
        return settings::Number{qPrintable(m_group + name), usual, lowest, highest}.get();
    }

    bool isBare() const {
        const Sketch sketch = m_bench.document().sketch();
        const Grid& grid = sketch.grid();
        return sketch == Sketch::room(grid.width(), grid.height()) ||
               sketch == Sketch(Grid(grid.width(), grid.height()), {});
    }

    void finish(Generated<Maze> result) {
        if (!result.maze) {
            showError(Words::of(result.refusal));
            return;
        }
        QDialog::accept();
        if (isBare()) {
            m_bench.document().replace(std::move(*result.maze));
        } else {
            m_bench.document().insertAfterSelected({std::move(*result.maze)});
        }
        if (result.note) {
            m_say(Words::of(result.note));
        }
    }

    const Workbench& m_bench;
    SizeFields m_size;
    QString m_group; ///< The keys of the dialog's settings begin with this.
    NumberField* m_ghosts = nullptr;
    NumberField* m_seed = nullptr;
    std::function<void(const QString&)> m_say;
    NumberField* m_answer = nullptr;
    Aim m_aim = Aim::Any;
    Job m_job{[this](const QString& cause) { showError(cause); }};
};

} // namespace

void askToGenerate(const Workbench& bench, const std::function<void(const QString&)>& say) {
    auto* dialog = new GenerateDialog(bench, say);
    bench.closeWithDocument(dialog);
    dialog->open();
}

} // namespace boomoo::app
