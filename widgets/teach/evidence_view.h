#pragma once

#include "core/marking/checked_work.h"

#include <QWidget>

class QLabel;

namespace hitbox {

class FramePicture;

/// The frame that proves a fault, its symptom, and the line.
class EvidenceView : public QWidget {
    Q_OBJECT

public:
    enum class Size : std::uint8_t { Desk, Board };

    explicit EvidenceView(Size size, QWidget* parent = nullptr);

    /// A cell that does not fail has only its words shown.
    void setEvidence(const QImage& picture, const CheckedWork::Cell& cell);

private:
    FramePicture* m_picture;
    QLabel* m_symptom;
    QLabel* m_reason;
    QLabel* m_line;
};

} // namespace hitbox
