#include "widgets/look/notice.h"

#include "widgets/look/announcement.h"
#include "widgets/look/controls.h"
#include "widgets/look/drawing.h"
#include "widgets/look/layouts.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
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
    setPadding(layout, {12, 6, 6, 6});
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
    qApp->installEventFilter(this);
}

void Notice::showDone(const Text& text)
{
    m_expiry.start();
    present(text, false);
}

bool Notice::eventFilter(QObject* watched, QEvent* event)
{
    // Going into a field is no action yet: the reason is needed to mend what is in it.
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress && watched->isWindowType()) {
        const QWidget* pressed =
            QApplication::widgetAt(static_cast<QMouseEvent*>(event)->globalPosition().toPoint());
        m_outdated = !qobject_cast<const QLineEdit*>(pressed);
    }
    m_outdated = m_outdated || type == QEvent::Shortcut;
    if (m_outdated && (type == QEvent::MouseButtonRelease || type == QEvent::Shortcut)) {
        // Once the action has run. If it failed, its own problem is on show by then.
        QTimer::singleShot(0, this, [this] {
            if (m_outdated && m_isProblem) {
                hide();
            }
        });
    }
    return false;
}

void Notice::hideEvent(QHideEvent* /*event*/)
{
    if (isHidden()) {
        qApp->removeEventFilter(this);
    }
}

void Notice::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    const QColor colour = m_isProblem ? theme.colours().wrong : theme.colours().muted;
    Drawing frame;
    frame.add(item::Box{rect(), theme.tint(colour), {colour, theme.px(1.5)}, theme.px(6)});
    QPainter painter(this);
    frame.paint(painter);
}

void Notice::present(const Text& text, bool isProblem)
{
    m_text = text;
    m_isProblem = isProblem;
    m_outdated = false;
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
    const int margin = 6 * Theme::current().unit();
    const int width = qRound(m_share * parentWidget()->width()) - 2 * margin;
    // At least high enough to cover the canvas's own hint.
    const int height = std::max(heightForWidth(width), 13 * Theme::current().unit() / 2);
    setGeometry(margin, parentWidget()->height() - height - 8, width, height);
}

} // namespace hitbox
