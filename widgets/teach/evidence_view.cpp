#include "widgets/teach/evidence_view.h"

#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace hitbox {

/// As large as its room allows.
class FramePicture : public QWidget {
public:
    void setImage(const QImage& image)
    {
        m_image = image;
        setHidden(image.isNull());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QRectF frame({}, QSizeF(m_image.size()).scaled(size(), Qt::KeepAspectRatio));
        frame.moveCenter(QRectF(rect()).center());
        QPainter painter(this);
        painter.fillRect(rect(), palette().window());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(frame, m_image);
    }

private:
    QImage m_image;
};

EvidenceView::EvidenceView(Size size, QWidget* parent)
    : QWidget(parent), m_picture(new FramePicture),
      m_symptom(newLabelIn(size == Size::Board ? Face::Headline : Face::Strong)),
      m_reason(newLabelIn(size == Size::Board ? Face::Body : Face::Small)),
      m_line(newLabelIn(Face::Code))
{
    m_picture->setObjectName(u"frame"_s);
    m_symptom->setObjectName(u"symptom"_s);
    m_reason->setObjectName(u"reason"_s);
    m_line->setObjectName(u"faultLine"_s);
    m_reason->setTextInteractionFlags(Qt::TextSelectableByMouse); // It may hold a link to copy.
    m_line->setAutoFillBackground(true);
    m_line->setBackgroundRole(QPalette::Window);
    m_line->setMargin(4);
    Theme::follow(m_picture, [this](const Theme& theme) {
        m_picture->setMinimumHeight(qRound(theme.px(130)));
    });
    auto* layout = new QVBoxLayout(this);
    setPadding(layout, {}, 4);
    layout->addWidget(m_picture, 100);
    for (QLabel* label : {m_symptom, m_reason, m_line}) {
        label->setMinimumWidth(1); // A long word does not widen the window.
        layout->addWidget(label);
    }
    layout->addStretch(1);
}

void EvidenceView::setEvidence(const QImage& picture, const CheckedWork::Cell& cell)
{
    const Colours& colours = Theme::current().colours();
    QPalette tinted = palette();
    tinted.setColor(QPalette::WindowText, cell.holds == false ? colours.wrong : colours.ink);
    tinted.setColor(QPalette::Text, tinted.color(QPalette::WindowText));
    m_symptom->setPalette(tinted);
    m_picture->setImage(picture);
    m_symptom->setText(cell.symptom);
    m_reason->setText(oneLine(cell.reason, 500));
    m_reason->setHidden(cell.reason.isEmpty());
    m_line->setText(symbols("%1   %2", cell.place(), oneLine(cell.code, 120)).toString());
    m_line->setVisible(cell.line > 0);
}

} // namespace hitbox
