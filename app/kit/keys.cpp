#include "kit/keys.h"

namespace boomoo::app {
namespace {

/// Returns the key that a US keyboard has at a scan code. X11, Wayland and Windows number the keys alike,
/// except for an offset.
Qt::Key usKeyAt(quint32 scanCode) {
#if defined(Q_OS_MACOS)
    constexpr quint32 offset = 1000; // macOS gives no scan codes.
#elif defined(Q_OS_WIN)
    constexpr quint32 offset = 0;
#else
    constexpr quint32 offset = 8;
#endif
    constexpr std::string_view keys = "  1234567890    QWERTYUIOP[]  ASDFGHJKL     ZXCVBNM";
    const quint32 place = scanCode - offset;
    return place < keys.size() && keys[place] != ' ' ? static_cast<Qt::Key>(keys[place]) : Qt::Key_unknown;
}

bool isDigit(int key) {
    return key >= Qt::Key_0 && key <= Qt::Key_9;
}

} // namespace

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
