#include "window/dialogs/worksheet_dialog.h"

#include "export/worksheet.h"
#include "kit/file_dialogs.h"
#include "kit/form_dialog.h"
#include "kit/image_preview.h"
#include "model/paths.h"
#include "model/words.h"
#include "render/lettering.h"

#include <QBuffer>
#include <QFileInfo>
#include <QLineEdit>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>

namespace boomoo::app {
namespace {

constexpr std::array mazesPerPage{1, 2, 4, 6};
constexpr int mostCardsInKey = 10'000;
/// A maze that has no answer yet gets this long for the preview.
constexpr std::chrono::milliseconds previewTime{200};
constexpr QMarginsF marginsInMillimetres(16, 16, 16, 12);

class WorksheetDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(WorksheetDialog)

public:
    WorksheetDialog(const Workbench& bench, std::function<void(const QString&)> onWritten)
        : FormDialog(bench.window, tr("Print a worksheet"), tr("Save as PDF…")),
          m_origin(bench.document().origin()),
          m_sheet{bench.puzzle(), {}, bench.document().mazes(), {}},
          m_onWritten(std::move(onWritten)),
          m_title(new QLineEdit(QFileInfo(m_origin.name).completeBaseName())),
          m_preview(new ImagePreview(bench.theme)) {
        for (const MazePtr& maze : m_sheet.mazes) {
            const AnswerPtr answer = bench.answers.of(maze);
            const bool isFinal = answer && !answer->isHidden &&
                                 (maze != bench.document().maze() || !bench.answers.isSolvingSelected());
            m_sheet.answers.push_back(isFinal ? answer : nullptr);
        }
        m_title->setObjectName("sheetTitle");
        m_title->setProperty("role", "field");
        form().addRow(tr("&Title"), m_title);
        const int count = bench.document().count();
        const int chosen = std::min(count, 3) - 1;
        m_sheet.mazesPerPage = mazesPerPage[chosen];
        m_perPage = makeChoice(
            this, {{"onePerPage", "1"}, {"twoPerPage", "2"}, {"fourPerPage", "4"}, {"sixPerPage", "6"}},
            chosen, [this](int choice) {
                m_sheet.mazesPerPage = mazesPerPage[choice];
                refresh();
            });
        // With the answers hidden, the class may be watching, so the preview begins without the key.
        m_sheet.parts = bench.answers.isHiding() ? Worksheet::Parts::Mazes : Worksheet::Parts::Both;
        form().addRow(tr("Print"), makeChoice(this,
                                              {{"bothParts", tr("Everything")},
                                               {"mazesOnly", tr("The mazes")},
                                               {"keyOnly", tr("The key")}},
                                              static_cast<int>(m_sheet.parts), [this](int parts) {
                                                  m_sheet.parts = static_cast<Worksheet::Parts>(parts);
                                                  refresh();
                                              }));
        form().addRow(tr("Mazes on a page"), m_perPage);
        m_mostCards = addNumber("mostBoards", tr("&Boards in the key"), 0, mostCardsInKey, m_sheet.mostCards);
        m_mostCards->setToolTip(tr("The key shows up to this many winning boards for each maze"));
        form().addRow(makeParagraph(tr("The worksheet has the rules and the %Ln maze(s) of this file. The "
                                       "key with the answers begins on a new page.",
                                       nullptr, count),
                                    "muted"));
        m_preview->setMinimumSize(std::min(scaled(440), 480), 320);
        addBeside(m_preview);
        connect(m_title, &QLineEdit::textChanged, this, &WorksheetDialog::refresh);
        connect(m_mostCards, &QSpinBox::valueChanged, this, &WorksheetDialog::refresh);
        refresh();

        QPushButton* print = buttons().addButton(tr("&Print…"), QDialogButtonBox::ActionRole);
        print->setObjectName("print");
        connect(print, &QPushButton::clicked, this, &WorksheetDialog::askForPrinter);
    }

    void accept() override {
        askForFileToSave(*this, tr("Save a worksheet"), {tr("PDF files"), {"pdf"}},
                         suggestedPath(m_origin, "pdf"), [this](const QString& path) { savePdf(path); });
    }

    void reject() override {
        m_job.cancel();
        QDialog::reject();
    }

private:
    using Paint = std::function<bool(QPagedPaintDevice&)>;

    void refresh() {
        m_sheet.title = m_title->text();
        m_sheet.mostCards = m_mostCards->number();
        setApplies(m_perPage, m_sheet.parts != Worksheet::Parts::Key);
        setApplies(m_mostCards,
                   m_sheet.parts != Worksheet::Parts::Mazes && m_sheet.puzzle.handout().blankCard);
        m_previewing.start(
            [sheet = m_sheet](const Job::Worker& worker) {
                return previewOf(sheet, worker.withStop({.timeLimit = previewTime}));
            },
            [this](QImage image) { m_preview->setImage(std::move(image)); });
    }

    /// Runs `work(paint)` in the background, and then `done`. The work returns an error message, or an empty
    /// text.
    void start(const std::function<QString(const Paint&)>& work, const Callback& done) {
        const int total = 2 * static_cast<int>(m_sheet.mazes.size());
        showWork(0, total);
        const auto run = [this, work, total, sheet = m_sheet,
                          limits = settings::limits()](const Job::Worker& worker) {
            return work([&](QPagedPaintDevice& device) {
                device.setPageMargins(marginsInMillimetres, QPageLayout::Millimeter);
                return paintWorksheet(sheet, device, worker.withStop(limits), [&](int count) {
                    if (count % (total / 100 + 1) == 0) {
                        worker.post([this, count, total] { showWork(count, total); });
                    }
                });
            });
        };
        m_job.start(run, [this, done](const QString& error) {
            showError(error);
            if (error.isEmpty()) {
                done();
                QDialog::accept();
            }
        });
    }

    void savePdf(const QString& path) {
        const auto work = [path, title = m_title->text(), inputs = m_origin.inputs](const Paint& paint) {
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            QPdfWriter writer(&buffer);
            writer.setTitle(title);
            writer.setCreator(QStringLiteral("BooMoo"));
            const bool usesLetter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
            writer.setPageSize(QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4));
            if (!paint(writer)) {
                return tr("The PDF could not be made.");
            }
            const auto error = files::save({{path, buffer.data().toStdString()}}, inputs);
            return error ? Words::of(*error) : QString();
        };
        start(work, [this, path] { m_onWritten(path); });
    }

    void askForPrinter() {
        const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        printer->setDocName(m_title->text());
        auto* dialog = new QPrintDialog(printer.get(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
        connect(dialog, &QDialog::accepted, this, [this, printer] {
            const auto work = [printer, inputs = m_origin.inputs](const Paint& paint) {
                if (const auto error = system::checkOutput(toDiskPath(printer->outputFileName()), inputs)) {
                    return Words::of(*error);
                }
                return paint(*printer) ? QString() : tr("The printer did not take the pages.");
            };
            start(work, [] {});
        });
        dialog->open();
    }

    Origin m_origin;
    Worksheet m_sheet;
    std::function<void(const QString&)> m_onWritten;
    QLineEdit* m_title;
    ImagePreview* m_preview;
    QWidget* m_perPage = nullptr;
    NumberField* m_mostCards = nullptr;
    Job m_previewing{[this](const QString& cause) { showError(cause); }};
    Job m_job{[this](const QString& cause) { showError(cause); }};
};

} // namespace

void askForWorksheet(const Workbench& bench, const std::function<void(const QString&)>& onWritten) {
    (new WorksheetDialog(bench, onWritten))->open();
}

} // namespace boomoo::app
