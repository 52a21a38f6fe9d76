#pragma once

#include <QSpinBox>

namespace boomoo::app {

/// A NumberField takes a whole number. Unlike a plain spin box it drops no digit that is typed: a number out
/// of range stays, and the field is then not valid.
class NumberField : public QSpinBox {
    Q_OBJECT

public:
    NumberField() { setRange(0, std::numeric_limits<int>::max()); }

    void setLimits(int lowest, int highest) {
        m_lowest = lowest;
        m_highest = highest;
        emit limitsChanged();
    }

    int lowest() const { return m_lowest; }
    int highest() const { return m_highest; }
    bool isValid() const { return value() == number(); }

    /// Returns the nearest number in range.
    int number() const { return std::clamp(value(), m_lowest, m_highest); }

    void stepBy(int steps) override {
        setValue(static_cast<int>(std::clamp<long long>(0LL + value() + steps, m_lowest, m_highest)));
    }

signals:
    void limitsChanged();

private:
    int m_lowest = 0;
    int m_highest = 0;
};

} // namespace boomoo::app
