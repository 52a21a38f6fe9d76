#include "window/dialogs/export_dialog.h"

#include "export/gif_maker.h"
#include "kit/file_dialogs.h"
#include "kit/form_dialog.h"
#include "model/maze_files.h"
#include "model/words.h"

#include <QFileInfo>
#include <QTimer>

namespace boomoo::app {
namespace {

class ExportDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)

public:
    ExportDialog(const Workbench& bench, TrackPtr track, std::function<void(const QString&)> onWritten)
        : FormDialog(bench.window, tr("Export a picture"), tr("Export…")),

          m_theme(bench.theme),
          m_origin(bench.document.origin()),

          m_track(std::move(track)),
          m_step(bench.playback.step()),
          m_onWritten(std::move(onWritten)),
          m_summary(makeLabel({}, "muted")) {
        QList<QAction*>& formats = m_formats;
        for (const ActionSpec& spec : {ActionSpec{"png", tr("PNG")}, ActionSpec{"svg", tr("SVG")},
                                       ActionSpec{"gif", tr("Animated GIF")}}) {
            formats << makeAction(this, {"as-" + spec.name, spec.text}, [this, format = spec.name] {
                m_format = format;
                refresh();
            });
        }
        formats.back()->setEnabled(m_track->steps() > 0);
        form().addRow(tr("Format"), makeSwitch(formats));
        m_width = addNumber("width", tr("&Width"), Picture::narrowest, Picture::widest, Picture::usualWidth);
        m_width->setSuffix(tr(" pixels"));
        m_summary->setObjectName("summary");
        m_summary->setMinimumHeight(36);
        m_summary->setAlignment(Qt::AlignTop);
        form().addRow(m_summary);
        formats.front()->trigger();
        connect(m_width, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
        connect(&m_ticker, &QTimer::timeout, this, &ExportDialog::addFrame);
    }

    void accept() override {
        askForFileToSave(*this, tr("Export a picture"), {tr("Pictures"), {m_format}},
                         suggestedPath(m_origin, m_format), [this](const QString& path) { start(path); });
    }

    /// Nothing is written before the last moment, so giving up leaves nothing behind.
    void reject() override {
        m_ticker.stop();
        m_encoding.cancel();
        QDialog::reject();
    }

private:
    Picture picture() const { return {m_track, m_theme, m_width->number()}; }

    void refresh() {
        m_width->setLimits(Picture::narrowest, m_format == "gif" ? GifMaker::widest : Picture::widest);
        const Picture shown = picture();
        const QString what = m_format == "gif"   ? tr("All %Ln step(s)", nullptr, shown.steps())
                             : shown.steps() > 0 ? tr("Step %1").arg(Words::number(m_step))
                                                 : tr("The maze");
        m_summary->setText(tr("%1, at %2 × %3 pixels.\n%4")
                               .arg(what, Words::number(shown.size().width()),
                                    Words::number(shown.size().height()),
                                    m_format == "gif" ? GifMaker::thinningNote(shown.steps()) : QString()));
    }

    void start(const QString& path) {
        m_path = path;
        // A name that ends in another format's suffix says more than the switch does.
        if (const auto named = QStringList{"png", "svg", "gif"}.indexOf(QFileInfo(path).suffix().toLower());
            named >= 0) {
            m_formats[named]->trigger();
        }
        showWork(0, 0);
        if (m_format == "gif") {
            // Tracks keep caches that the canvas shares, so frames are painted on this thread, one to a tick.
            m_gif.emplace(picture());
            m_ticker.start(0);
        } else if (m_format == "svg") {
            write(picture().svg(m_step, m_origin.name));
        } else {
            m_encoding.start(
                [image = picture().image(m_step)](const Job::Worker&) { return encodePng(image); },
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

    Theme m_theme;
    Origin m_origin;

    TrackPtr m_track;
    int m_step;
    std::function<void(const QString&)> m_onWritten;
    QList<QAction*> m_formats;
    QString m_format;
    QString m_path;
    NumberField* m_width = nullptr;
    QLabel* m_summary;
    std::optional<GifMaker> m_gif;
    QTimer m_ticker;
    Job m_encoding{[this](const QString& cause) { showError(cause); }};
};

} // namespace

void askToExportPicture(const Workbench& bench, const Stage& stage,
                        const std::function<void(const QString&)>& onWritten) {
    bench.playback.pause();
    (new ExportDialog(bench, stage.picture(), onWritten))->open();
}

} // namespace boomoo::app
