#include "widgets/look/notice.h"

#include "widgets/look/announcement.h"
#include "widgets/look/controls.h"
#include "widgets/look/drawing.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace hitbox {

Notice::Notice(QWidget* parent) : QWidget(parent), m_label(new QLabel)
{
    hide();
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    QAction* close = newAction(this, phrase("Notice", "Close"), {}, Symbol::Close);
    connect(close, &QAction::triggered, this, &QWidget::hide);
    QToolButton* button = newButton(close);
    button->setFocusPolicy(Qt::NoFocus);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 6, 6);
    layout->addWidget(m_label, 1);
    layout->addWidget(button, 0, Qt::AlignTop);

    m_expiry.setSingleShot(true);
    m_expiry.setInterval(std::chrono::seconds(4));
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    whenTranslated(this, [this] { place(); });
    keepUpToDate(parent, QEvent::Resize, [this] { place(); });
}

void Notice::showProblem(const Text& text)
{
    m_expiry.stop();
    present(text, true);
}

void Notice::showDone(const Text& text)
{
    m_expiry.start();
    present(text, false);
}

void Notice::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::of(*this);
    const QColor colour = m_isProblem ? theme.colours().hit : theme.colours().yes;
    Drawing frame;
    frame.add(item::Box{rect(), theme.tint(colour), {colour, 1.5}, 6});
    QPainter painter(this);
    frame.paint(painter);
}

void Notice::present(const Text& text, bool isProblem)
{
    m_text = text;
    m_isProblem = isProblem;
    show();
    place();
    raise();
    update();
    announce(*this, text.toString());
}

void Notice::place()
{
    if (isHidden()) {
        return;
    }
    m_label->setText(m_text.toString());
    const int margin = 7 * Theme::of(*this).unit();
    const int width = parentWidget()->width() - 2 * margin;
    // At least high enough to cover the canvas's own hint.
    const int height = std::max(heightForWidth(width), 13 * Theme::of(*this).unit() / 2);
    setGeometry(margin, parentWidget()->height() - height - 8, width, height);
}

} // namespace hitbox
