#include "window/dialogs/test_set_dialog.h"

#include "kit/form_dialog.h"
#include "kit/remark_list.h"
#include "model/paths.h"
#include "model/words.h"
#include "render/lettering.h"
#include "system/test_files.h"

#include <QFileInfo>

namespace boomoo::app {
namespace {

class TestSetDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(TestSetDialog)

public:
    TestSetDialog(const Workbench& bench, TakePath onWritten)
        : FormDialog(bench.window, tr("Export as a test set"), tr("Choose a folder…")),
          m_mazes(bench.document().mazes()),
          m_near(bench.document().origin().path),
          m_onWritten(std::move(onWritten)),
          m_summary(makeParagraph()),
          m_bugs(new RemarkList(tr("Bugs"), bench.theme)) {
        const auto choose = [this](int option) {
            m_takesOwn = option == 1;
            setApplies(m_seed, !m_takesOwn);
            makeSet();
        };
        form().addRow(
            tr("Mazes"),
            makeChoice(this, {{"designed", tr("Made by BooMoo")}, {"own", tr("Of this file")}}, 0, choose));
        m_seed = addNumber("seed", tr("&Seed"), 0, std::numeric_limits<int>::max(), 1);
        form().addRow(
            tr("Layout"),
            makeChoice(this, {{"plainLayout", tr("Numbered files")}, {"icpcLayout", tr("ICPC package")}}, 0,
                       [this](int layout) { m_layout = static_cast<system::TestLayout>(layout); }));
        m_summary->setObjectName("testSummary");
        m_bugs->setObjectName("bugs");
        m_bugs->setMinimumSize(scaled(440), scaled(200));
        form().addRow(m_summary);
        form().addRow(m_bugs);
        connect(m_seed, &QSpinBox::valueChanged, this, [this] { makeSet(); });
        makeSet();
    }

    void accept() override {
        askForFolder(*this, tr("A folder for the tests"), m_near, [this](const QString& folder) {
            if (const auto error = system::writeTestSet(toDiskPath(folder), m_set, m_layout)) {
                showError(Words::of(*error));
            } else {
                QDialog::accept();
                m_onWritten(folder);
            }
        });
    }

private:
    void makeSet() {
        showSet({});
        m_summary->setText(tr("BooMoo is working out which bugs the tests catch."));
        m_job.start(
            [mazes = m_mazes, takesOwn = m_takesOwn, seed = m_seed->number()](const Job::Worker& worker) {
                const Control control = worker.withStop({.timeLimit = std::chrono::hours(1)});
                std::vector<Maze> own;
                for (std::size_t index = 0; takesOwn && index < mazes.size(); ++index) {
                    own.push_back(*mazes[index]);
                }
                return takesOwn ? testSetOf(own, control)
                                : designTestSet(kindOf(*mazes.front()), seed, control);
            },
            [this](TestSet set) { showSet(std::move(set)); });
    }

    void showSet(TestSet set) {
        m_set = std::move(set);
        std::vector<RemarkList::Remark> remarks;
        remarks.reserve(m_set.missed.size() + m_set.files.size());
        for (const Fact& bug : m_set.missed) {
            remarks.push_back({tr("Not caught: %1").arg(Words::of(bug)), Tone::Warning});
        }
        for (std::size_t index = 0; index < m_set.files.size(); ++index) {
            for (const Fact& bug : m_set.files[index].catches) {
                const QString name = QString::fromStdString(system::testName(index) + ".in");
                remarks.push_back({tr("%1: %2").arg(name, Words::of(bug)), Tone::Good});
            }
        }
        m_bugs->setRemarks(std::move(remarks));
        const int files = static_cast<int>(m_set.files.size());
        m_summary->setText(
            m_set.refusal ? Words::sentences({Words::of(m_set.refusal), Words::of(m_set.brokenRule)})
                          : tr("%Ln pair(s) of input and answer files. The list shows which bugs they catch.",
                               nullptr, files));
        setTone(*m_summary, m_set.refusal ? Tone::Bad : Tone::Plain);
        setReady(files > 0);
    }

    std::vector<MazePtr> m_mazes;
    QString m_near;
    TakePath m_onWritten;
    bool m_takesOwn = false;
    system::TestLayout m_layout = system::TestLayout::Plain;
    NumberField* m_seed = nullptr;
    QLabel* m_summary;
    RemarkList* m_bugs;
    TestSet m_set;
    Job m_job{[this](const QString& cause) { showError(cause); }};
};

} // namespace

void askForTestSet(const Workbench& bench, const TakePath& onWritten) {
    (new TestSetDialog(bench, onWritten))->open();
}

} // namespace boomoo::app
