#include "kit/keys.h"

namespace boomoo::app {
namespace {

using system::OperatingSystem;

/// Returns the key that a US keyboard has at a scan code. X11, Wayland and Windows number the keys alike,
/// except for an offset.
Qt::Key usKeyAt(quint32 scanCode) {
    if (system::host == OperatingSystem::MacOS) {
        return Qt::Key_unknown; // macOS gives no scan codes.
    }
    constexpr quint32 offset = system::isWindows ? 0 : 8;
    constexpr std::string_view keys = "  1234567890    QWERTYUIOP[]  ASDFGHJKL     ZXCVBNM";
    const quint32 place = scanCode - offset;
    return place < keys.size() && keys[place] != ' ' ? static_cast<Qt::Key>(keys[place]) : Qt::Key_unknown;
}

bool isDigit(int key) {
    return key >= Qt::Key_0 && key <= Qt::Key_9;
}

} // namespace

QList<QKeySequence> shortcutsOn(OperatingSystem system, QList<QKeySequence> keys) {
    // On macOS, Qt's Ctrl is the Command key, and its Meta is the Control key.
    const std::initializer_list<std::pair<QKeySequence, QKeySequence>> takenByMacOS{
        {Qt::CTRL | Qt::Key_H, Qt::CTRL | Qt::SHIFT | Qt::Key_H},
        {Qt::Key_F11, Qt::CTRL | Qt::META | Qt::Key_F}};
    for (const auto& [taken, substitute] : takenByMacOS) {
        if (system == OperatingSystem::MacOS) {
            std::ranges::replace(keys, taken, substitute);
        }
    }
    return keys;
}

QKeyCombination latinKey(const QKeyEvent& event) {
    const auto key = static_cast<Qt::Key>(event.key());
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    if (isDigit(key)) {
        return (modifiers & ~Qt::ShiftModifier) | key;
    }
    const Qt::Key placed = usKeyAt(event.nativeScanCode());
    const bool isOtherAlphabet = key > Qt::Key_ydiaeresis && key < Qt::Key_Escape;
    const bool isTopRow = isDigit(placed) && !modifiers.testFlag(Qt::ShiftModifier);
    return modifiers | (placed != Qt::Key_unknown && (isOtherAlphabet || isTopRow) ? placed : key);
}

} // namespace boomoo::app
