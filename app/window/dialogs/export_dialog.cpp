#include "window/dialogs/export_dialog.h"

#include "export/gif_maker.h"
#include "kit/file_dialogs.h"
#include "kit/form_dialog.h"
#include "kit/image_preview.h"
#include "model/words.h"
#include "render/lettering.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QTimer>

namespace boomoo::app {
namespace {

enum Format { Png, Svg, Gif };

QStringList suffixes() {
    return {"png", "svg", "gif"};
}

class ExportDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)

public:
    ExportDialog(const Workbench& bench, const Stage& stage, Exhibit exhibit,
                 std::function<void(const QString&)> onWritten)
        : FormDialog(bench.window, tr("Export a picture"), tr("Export…")),
          m_puzzle(stage.shownPuzzle()),
          m_origin(bench.document().origin()),
          m_maze(stage.shownMaze()),
          m_track(std::move(exhibit.track)),
          m_diagram(std::move(exhibit.diagram)),
          m_isFramed(exhibit.isFramed),
          m_step(bench.playback.step()),
          m_onWritten(std::move(onWritten)),
          m_look(bench.theme.dark ? Look::Dark : Look::Light),
          m_preview(new ImagePreview(bench.theme)),
          m_summary(makeParagraph({}, "muted")) {
        addFormat();
        addLooks();
        addClip();
        m_summary->setObjectName("summary");
        auto* side = new QWidget;
        QBoxLayout* column = makeColumn({m_preview, m_summary});
        column->setStretch(0, 1);
        side->setLayout(column);
        addBeside(side);
        for (const NumberField* field : {m_width, m_first, m_last, m_speed}) {
            connect(field, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
        }
        connect(&m_ticker, &QTimer::timeout, this, &ExportDialog::addFrame);
        refresh();
    }

    void accept() override {
        const QString suffix = suffixes()[m_format];
        askForFileToSave(*this, tr("Export a picture"), {tr("Pictures"), {suffix}},
                         suggestedPath(m_origin, suffix), [this](const QString& path) { start(path); });
    }

    /// Nothing is written before the last moment, so giving up leaves nothing behind.
    void reject() override {
        m_ticker.stop();
        m_encoding.cancel();
        QDialog::reject();
    }

private:
    void addFormat() {
        for (const ActionSpec& spec : {ActionSpec{"as-png", tr("PNG")}, ActionSpec{"as-svg", tr("SVG")},
                                       ActionSpec{"as-gif", tr("GIF")}}) {
            m_formats << makeAction(this, spec, [this, format = static_cast<Format>(m_formats.size())] {
                m_format = format;
                refresh();
            });
        }
        QWidget* formats = makeSwitch(m_formats);
        form().addRow(tr("Format"), formats);
        showWhileEnabled(formats->findChild<QWidget*>("as-gif"), m_formats[Gif]);
        m_formats[Png]->setChecked(true);
        m_width = addNumber("width", tr("&Width"), Picture::narrowest, Picture::widest, Picture::usualWidth);
        m_width->setSuffix(tr(" pixels"));
    }

    void addLooks() {
        QWidget* view = makeChoice(this, {{"viewAnswer", tr("As shown")}, {"viewMaze", tr("Maze only")}},
                                   m_track ? 0 : 1, [this](int choice) {
                                       m_isBare = choice == 1;
                                       refresh();
                                   });
        m_isBare = !m_track;
        form().addRow(tr("Show"), view);
        setApplies(view, m_track != nullptr);
        form().addRow(
            tr("Theme"),
            makeChoice(this,
                       {{"lookLight", tr("Light")}, {"lookDark", tr("Dark")}, {"lookPrint", tr("Print")}},
                       static_cast<int>(m_look), [this](int look) {
                           m_look = static_cast<Look>(look);
                           refresh();
                       }));
        const Caption& caption = captionOf(*m_maze);
        m_hasCaption = new QCheckBox(tr("&Caption"));
        m_hasCaption->setObjectName("hasCaption");
        m_hasCaption->setChecked(!caption.empty());
        m_title = new QLineEdit(caption.empty() ? QFileInfo(m_origin.name).completeBaseName()
                                                : QString::fromStdString(caption.title));
        m_title->setObjectName("captionField");
        m_title->setAccessibleName(tr("The caption's title"));
        m_title->setProperty("role", "field");
        m_title->setCursorPosition(0);
        form().addRow(m_hasCaption, m_title);
        m_showsStep = new QCheckBox(tr("S&how the step"));
        m_showsStep->setObjectName("showsStep");
        form().addRow(QString(), m_showsStep);
        connect(m_showsStep, &QCheckBox::toggled, this, &ExportDialog::refresh);
        connect(m_hasCaption, &QCheckBox::toggled, this, &ExportDialog::refresh);
        connect(m_title, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    }

    void addClip() {
        const GifMaker::Clip whole = GifMaker::wholeOf(m_track ? m_track->steps() : 0);
        m_first = addNumber("firstStep", tr("&From step"), 0, std::max(whole.last - 1, 0), 0);
        m_last = addNumber("lastStep", tr("&To step"), 0, whole.last, whole.last);
        m_speed = addNumber("stepsPerSecond", tr("&Speed"), 1, GifMaker::fastestFor(whole.last),
                            whole.stepsPerSecond);
        m_speed->setSuffix(tr(" steps a second"));
    }

    Picture picture(int width) const {
        const Caption caption{m_title->text().toStdString(), captionOf(*m_maze).notes};
        return {m_isBare ? Exhibit{m_puzzle.stillOf(m_maze)} : Exhibit{m_track, m_diagram, m_isFramed},
                m_puzzle.theme(m_look), width, m_hasCaption->isChecked() ? caption : Caption(),
                !m_isBare && m_showsStep->isChecked()};
    }

    int step() const { return m_isBare ? 0 : m_step; }
    GifMaker::Clip clip() const { return {m_first->number(), m_last->number(), m_speed->number()}; }

    void refresh() {
        const bool moves = !m_isBare && m_track->steps() > 0;
        m_formats[Gif]->setEnabled(moves);
        setApplies(m_showsStep, moves);
        if (m_format == Gif && !moves) {
            m_format = Png;
            m_formats[Png]->setChecked(true);
        }
        m_width->setLimits(Picture::narrowest, m_format == Gif ? GifMaker::widest : Picture::widest);
        m_last->setLimits(std::min(m_first->number() + 1, m_last->highest()), m_last->highest());
        for (NumberField* field : {m_first, m_last, m_speed}) {
            setApplies(field, m_format == Gif);
        }
        m_title->setEnabled(m_hasCaption->isChecked());
        m_preview->setImage(picture(std::min(m_width->number(), Picture::usualWidth))
                                .image(m_format == Gif ? clip().first : step()));

        const QSize size = picture(m_width->number()).size();
        QStringList sentences{
            tr("%1 × %2 pixels.").arg(Words::number(size.width()), Words::number(size.height()))};
        if (m_format == Gif) {
            sentences << tr("It plays %Ln step(s).", nullptr, clip().steps())
                      << GifMaker::thinningNote(clip().steps());
        } else if (moves) {
            sentences << tr("It shows step %1.").arg(Words::number(step()));
        }
        m_summary->setText(Words::sentences(sentences));
    }

    void start(const QString& path) {
        m_path = path;
        // A name that ends in another format's suffix overrides the chosen format.
        if (const auto named = suffixes().indexOf(QFileInfo(path).suffix().toLower()); named >= 0) {
            m_formats[named]->trigger();
        }
        showWork(0, 0);
        const Picture chosen = picture(m_width->number());
        if (m_format == Gif) {
            // Tracks keep caches that the canvas shares, so frames are painted on this thread, one for each
            // timer tick.
            m_gif.emplace(chosen, clip());
            m_ticker.start(0);
        } else if (m_format == Svg) {
            write(chosen.svg(step(), m_origin.name));
        } else {
            m_encoding.start([image = chosen.image(step())](
                                 const Job::Worker& worker) { return encodePng(image, worker.stop); },
                             [this](const QByteArray& bytes) { write(bytes); });
        }
    }

    void addFrame() {
        if (m_gif->advance()) {
            showWork(m_gif->workDone(), m_gif->workInAll());
        } else {
            m_ticker.stop();
            write(m_gif->bytes());
        }
    }

    void write(const QByteArray& bytes) {
        if (bytes.isEmpty()) {
            showError(tr("There is not enough memory for this picture."));
        } else if (const auto error = files::save({{m_path, bytes.toStdString()}}, m_origin.inputs)) {
            showError(Words::of(*error));
        } else {
            m_onWritten(m_path);
            QDialog::accept();
        }
    }

    const Puzzle& m_puzzle;
    Origin m_origin;
    MazePtr m_maze;
    TrackPtr m_track; ///< The track is null if there is no answer to show.
    DiagramPtr m_diagram;
    bool m_isFramed;
    int m_step;
    std::function<void(const QString&)> m_onWritten;
    Format m_format = Png;
    Look m_look;
    bool m_isBare = false;
    QString m_path;
    QList<QAction*> m_formats;
    NumberField* m_width = nullptr;
    QCheckBox* m_hasCaption = nullptr;
    QLineEdit* m_title = nullptr;
    NumberField* m_first = nullptr;
    NumberField* m_last = nullptr;
    NumberField* m_speed = nullptr;
    QCheckBox* m_showsStep = nullptr;
    ImagePreview* m_preview;
    QLabel* m_summary;
    std::optional<GifMaker> m_gif;
    QTimer m_ticker;
    Job m_encoding{[this](const QString& cause) { showError(cause); }};
};

} // namespace

void askToExportPicture(const Workbench& bench, const Stage& stage, Exhibit exhibit,
                        const std::function<void(const QString&)>& onWritten) {
    bench.playback.pause();
    // Draw has no track of its own, but shows the answer's.
    const AnswerPtr answer = bench.answers.selected();
    if (!stage.track() && !exhibit.diagram) {
        exhibit.track = answer ? bench.puzzle().trackOf(bench.document().maze(), answer) : nullptr;
    }
    (new ExportDialog(bench, stage, std::move(exhibit), onWritten))->open();
}

} // namespace boomoo::app
