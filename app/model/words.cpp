#include "model/words.h"

#include "model/paths.h"

#include <boomoo/experimental/wording.h>

#include <QFileInfo>
#include <QLocale>

namespace boomoo::app {
namespace {

class TranslatedWording : public Wording {
    std::string tr(const char* english) const override {
        return QCoreApplication::translate(context, english).toStdString();
    }
    std::string number(long long value) const override { return Words::number(value).toStdString(); }
};

} // namespace

QString Words::number(long long value) {
    return QLocale().toString(value);
}

QString Words::steps(int value) {
    return tr("%Ln step(s)", nullptr, value);
}

QString Words::states(int value) {
    return tr("%Ln state(s)", nullptr, value);
}

QString Words::sentences(const QStringList& each) {
    QString all;
    for (const QString& next : each) {
        //: This joins two whole sentences.
        all = all.isEmpty() || next.isEmpty() ? all + next : tr("%1 %2").arg(all, next);
    }
    return all;
}

QString Words::listed(const QStringList& items) {
    return items.size() < 2 ? commas(items)
                            : tr("%1 and %2").arg(commas(items.first(items.size() - 1)), items.back());
}

QString Words::commas(const QStringList& items) {
    return items.join(tr(", "));
}

QString Words::letters(std::string_view letters) {
    QStringList items;
    for (const char letter : letters) {
        items << QChar(letter);
    }
    return listed(items);
}

QString Words::size(const Grid& grid) {
    return tr("%1 × %2").arg(grid.width()).arg(grid.height());
}

QString Words::place(Cell cell) {
    return tr("Row %1, column %2").arg(cell.row).arg(cell.column);
}

QString Words::of(const Fact& fact) {
    const QString words = QString::fromStdString(TranslatedWording().of(fact));
    return fact.id == Fact::Id::PlanSwapsAxes ? sentences({words, tr("It is shown with x and y swapped.")})
                                              : words;
}

QString Words::of(const QString& name, const Diagnostic& remark) {
    if (remark.line == 0) {
        return tr("%1: %2").arg(name, of(remark.fact));
    }
    return tr("%1, line %2, column %3: %4")
        .arg(name, QString::number(remark.line), QString::number(remark.column), of(remark.fact));
}

QString Words::of(const system::FileError& error) {
    using Kind = system::DiskFault::Kind;
    const QFileInfo file(fromDiskPath(error.file));
    const QString name = file.fileName().isEmpty() ? file.filePath() : file.fileName();
    if (const auto* refusal = std::get_if<Diagnostic>(&error.cause)) {
        return of(name, *refusal);
    }
    const auto& fault = std::get<system::DiskFault>(error.cause);
    const QString detail = QString::fromStdString(fault.detail);
    switch (fault.kind) {
    case Kind::CannotRead: return tr("%1 cannot be read: %2.").arg(name, detail);
    case Kind::CannotWrite: return tr("%1 could not be written: %2.").arg(name, detail);
    case Kind::IsFolder: return tr("%1 is a folder, not a file.").arg(name);
    case Kind::IsSpecial: return tr("%1 is a pipe or a device, not a file.").arg(name);
    case Kind::IsReadOnly: return tr("%1 is read-only. Choose another name.").arg(name);
    case Kind::IsInUse:
        return tr("%1 is open in another program. Close it there, or choose another name.").arg(name);
    case Kind::IsOtherTest:
        return tr("%1 is already there, and is no part of this test set. Choose an empty folder.").arg(name);
    case Kind::IsInput:
        return tr("The open mazes come from %1, so an export may not replace it. Choose another name.")
            .arg(name);
    }
    return {};
}

} // namespace boomoo::app
