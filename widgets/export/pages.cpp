#include "widgets/export/pages.h"

#include <QPainter>
#include <QPdfWriter>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr double marginMillimetres = 14;
constexpr int footerTop = 1160; // The page itself is 1182 high.
constexpr int betweenBlocks = 12;

} // namespace

void Pages::add(const Sheet& block, int height)
{
    if (m_pages.isEmpty() || m_filled + height > footerTop - 4) {
        m_pages.emplaceBack();
        m_filled = 0;
    }
    m_pages.last().add({0, m_filled}, block);
    m_filled += height + betweenBlocks;
}

QImage Pages::picture(qsizetype page, int pixelsWide) const
{
    constexpr int margin = 60;
    QImage image(width + 2 * margin, footerTop + 2 * margin, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.translate(margin, margin);
    m_pages.at(page).paint(painter);
    painter.end();
    return image.scaledToWidth(pixelsWide, Qt::SmoothTransformation);
}

QByteArray Pages::pdf(const QString& title, const QString& footer, const Theme& theme) const
{
    return written([&](QIODevice& device) {
        QPdfWriter writer(&device);
        writer.setTitle(title);
        writer.setCreator(u"Hitbox Lab"_s);
        writer.setResolution(screenResolution);
        writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait,
                              QMarginsF(1, 1, 1, 1) * marginMillimetres, QPageLayout::Millimeter});
        QPainter painter(&writer);
        painter.scale(1.0 * writer.width() / width, 1.0 * writer.width() / width);
        for (qsizetype index = 0; index < m_pages.size(); ++index) {
            if (index > 0) {
                writer.newPage();
            }
            Drawing foot;
            foot.addWords({0, footerTop}, theme.typeset(footer, Face::Small), theme.colours().ink);
            foot.addWords(
                {width, footerTop},
                theme.typeset(u"%1 / %2"_s.arg(index + 1).arg(m_pages.size()), Face::Small),
                theme.colours().ink, Qt::AlignRight);
            m_pages[index].paint(painter);
            foot.paint(painter);
        }
    });
}

} // namespace hitbox
