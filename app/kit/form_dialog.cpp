#include "kit/form_dialog.h"

#include "render/lettering.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QShowEvent>

namespace boomoo::app {

FormDialog::FormDialog(QWidget& parent, const QString& title, const QString& okText)
    : QDialog(&parent),
      m_form(new QFormLayout),
      m_body(makeRow({}, 20)),
      m_scroll(new QScrollArea),
      m_bar(new QProgressBar),
      m_error(makeParagraph()),
      m_buttons(new QDialogButtonBox) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_form->setSpacing(10);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_body->addLayout(m_form, 1);
    auto* content = new QWidget;
    content->setLayout(m_body);
    m_scroll->setWidget(content);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setMinimumHeight(1);
    content->installEventFilter(this);
    m_bar->setObjectName("progress");
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setTextVisible(false);
    m_error->setObjectName("error");
    setTone(*m_error, Tone::Bad);

    QBoxLayout* column = makeColumn({makeLabel(title, "title"), m_scroll, m_bar, m_error, m_buttons}, 14);
    column->setContentsMargins(22, 16, 22, 16);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(column);
    m_cancel =
        m_buttons->addButton(okText.isEmpty() ? tr("Close") : tr("Cancel"), QDialogButtonBox::RejectRole);
    m_cancel->setObjectName("cancel");
    if (!okText.isEmpty()) {
        m_ok = m_buttons->addButton(okText, QDialogButtonBox::AcceptRole);
        m_ok->setObjectName("ok");
        m_ok->setDefault(true);
    }
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

NumberField* FormDialog::addNumber(const char* name, const QString& label, int lowest, int highest,
                                   int value) {
    auto* field = new NumberField;
    field->setObjectName(name);
    field->setAccessibleName(withoutAccessKey(label));
    field->setLimits(lowest, highest);
    field->setValue(value);
    m_form->addRow(label, field);
    m_fields << field;
    connect(field, &QSpinBox::valueChanged, this, [this] {
        m_workError.clear();
        refresh();
    });
    connect(field, &NumberField::limitsChanged, this, &FormDialog::refresh);
    return field;
}

void FormDialog::setApplies(QWidget* field, bool applies) {
    field->setEnabled(applies);
    m_form->setRowVisible(field, applies);
    refresh();
}

void FormDialog::setCancelAsDefault() {
    m_cancel->setDefault(true);
}

void FormDialog::addBeside(QWidget* widget) {
    m_body->addWidget(widget);
}

void FormDialog::showWork(int done, int total) {
    m_bar->setRange(0, total);
    m_bar->setValue(done);
    m_workError.clear();
    m_isWorking = true;
    refresh();
}

void FormDialog::setReady(bool isReady) {
    m_isReady = isReady;
    showError({});
}

void FormDialog::showError(const QString& error) {
    m_workError = error;
    m_isWorking = false;
    refresh();
}

void FormDialog::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        for (int row = 0; row < m_form->rowCount(); ++row) {
            if (const QLayoutItem* label =
                    m_form->itemAt(row, QFormLayout::LabelRole)) { // Each label is made level with its field.
                const QWidget* field = m_form->itemAt(row, QFormLayout::FieldRole)->widget();
                label->widget()->setMinimumHeight(std::min(field->sizeHint().height(), scaled(36)));
            }
        }
        fitContent();
    }
    QDialog::showEvent(event);
    if (!event->spontaneous()) {
        orderTabStops();
    }
}

bool FormDialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_scroll->widget() && event->type() == QEvent::LayoutRequest) {
        fitContent();
    }
    return QDialog::eventFilter(watched, event);
}

void FormDialog::refresh() {
    const auto wrong = std::ranges::find_if(
        m_fields, [](const NumberField* field) { return field->isEnabled() && !field->isValid(); });
    const QLocale locale;
    m_error->setText(wrong == m_fields.end()
                         ? m_workError
                         : tr("%1: choose a number from %2 to %3.")
                               .arg((*wrong)->accessibleName(), locale.toString((*wrong)->lowest()),
                                    locale.toString((*wrong)->highest())));
    m_error->setVisible(!m_error->text().isEmpty());
    m_bar->setVisible(m_isWorking);
    if (m_ok != nullptr) {
        m_ok->setEnabled(m_isReady && !m_isWorking && wrong == m_fields.end());
    }
    m_scroll->widget()->layout()->invalidate();
}

void FormDialog::fitContent() {
    const QMargins margins = layout()->contentsMargins();
    const QLayout& body = *m_body;
    const int scrollBar = m_scroll->verticalScrollBar()->sizeHint().width();
    const int inner = std::max({scaled(360), body.totalMinimumSize().width(),
                                layout()->totalMinimumSize().width() - margins.left() - margins.right()});
    const int wanted =
        body.hasHeightForWidth() ? body.totalHeightForWidth(inner) : body.totalSizeHint().height();
    int around = margins.top() + margins.bottom();
    for (int index = 0; index < layout()->count(); ++index) {
        if (const QLayoutItem* item = layout()->itemAt(index);
            item->widget() != m_scroll && !item->isEmpty()) {
            around += layout()->spacing() +
                      (item->hasHeightForWidth() ? item->heightForWidth(inner) : item->sizeHint().height());
        }
    }
    const QWidget* window = parentWidget();
    while (window->parentWidget() != nullptr) {
        window = window->parentWidget();
    }
    const bool scrolls = around + wanted > window->height();
    m_scroll->setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedSize(inner + margins.left() + margins.right() + (scrolls ? scrollBar : 0),
                 std::min(around + wanted, window->height()));
}

void FormDialog::orderTabStops() {
    // Tab goes in reading order, whatever the order in which the fields were made.
    QList<QWidget*> stops = m_scroll->findChildren<QWidget*>();
    stops.removeIf([](const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr;
    });
    std::ranges::stable_sort(stops, {}, [this](const QWidget* widget) {
        return widget->mapTo(this, widget->rect().center()).y();
    });
    const auto firstField = std::ranges::find_if(stops, [](const QWidget* widget) {
        return widget->isEnabled() && widget->testAttribute(Qt::WA_InputMethodEnabled);
    });
    QWidget* first = firstField != stops.end() ? *firstField : m_cancel->isDefault() ? m_cancel : m_ok;
    for (QAbstractButton* button : m_buttons->buttons()) {
        stops << button;
    }
    for (qsizetype stop = 1; stop < stops.size(); ++stop) {
        setTabOrder(stops[stop - 1], stops[stop]);
    }
    if (first != nullptr) {
        first->setFocus(Qt::TabFocusReason);
    }
}

} // namespace boomoo::app
