#include "widgets/explore/picture_bar.h"

#include "core/files/picture_file.h"
#include "core/files/scene_file.h"
#include "core/scene/sprites.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/model/lab.h"
#include "widgets/workbench/dialogs.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QImageReader>
#include <QMenu>
#include <QToolButton>

namespace hitbox {

PictureBar::PictureBar(QWidget* owner, Lab& lab)
    : m_lab(lab), m_menu(newMenu(owner, phrase("Picture", "P&icture"))),
      m_fit(newAction(owner, phrase("Picture", "&Fit to the pixels"))),
      m_hold(newAction(owner, phrase("Picture", "&Move only the hitbox"))),
      m_remove(newAction(owner, phrase("Picture", "&Remove the picture")))
{
    for (const StockPicture& stock : stockPictures()) {
        connect(newAction(m_menu, stock.title), &QAction::triggered, this,
                [this, &stock] { report(put(stock.load())); });
    }
    QAction* fromFile = newAction(m_menu, phrase("Picture", "From a &picture file…"));
    connect(fromFile, &QAction::triggered, this, [this, owner, fromFile] {
        const QByteArray endings = QImageReader::supportedImageFormats().join(" *.");
        const QString path = QFileDialog::getOpenFileName(
            owner, fromFile->iconText().remove(u'…'), inDocuments({}),
            symbols("%1 (*.%2)", phrase("Picture", "Pictures"), QString::fromLatin1(endings))
                .toString());
        if (!path.isEmpty()) {
            report(putFile(path));
        }
    });
    m_menu->addSeparator();
    m_menu->addActions({m_fit, m_hold, m_remove});
    m_hold->setCheckable(true);

    auto* layout = new QHBoxLayout(this);
    setPadding(layout, {8, 0, 8, 4}, 4);
    layout->addWidget(newMenuButton(m_menu));
    layout->addWidget(newButton(m_fit, Qt::ToolButtonTextOnly));
    layout->addWidget(newButton(m_hold, Qt::ToolButtonTextOnly));
    layout->addStretch();

    connect(m_fit, &QAction::triggered, this, [this] { change(fittedToPixels); });
    connect(m_hold, &QAction::toggled, &lab, &Lab::setHoldsPictures);
    connect(m_remove, &QAction::triggered, this, [this] {
        change([](Shape shape) {
            shape.sprite.reset();
            return shape;
        });
    });
    connect(&lab, &Lab::changed, this, &PictureBar::refresh);
    connect(&lab, &Lab::sceneReplaced, m_hold, [this] { m_hold->setChecked(false); });
    refresh();
}

Result<void> PictureBar::putFile(const QString& path)
{
    const auto picture = readPictureFile(path);
    return picture ? put(*picture) : picture.problem();
}

int PictureBar::target() const
{
    const Scene& scene = m_lab.scene();
    if (scene.has(m_lab.selected())) {
        return m_lab.selected();
    }
    const PairIndex pair = m_lab.pair().isValid() ? m_lab.pair() : PairIndex{0, 0};
    if (!scene.has(pair.first)) {
        return noShape;
    }
    return scene.shapes[pair.second].sprite && !scene.shapes[pair.first].sprite ? pair.second
                                                                                : pair.first;
}

Result<void> PictureBar::put(std::shared_ptr<const Picture> picture)
{
    Scene scene = m_lab.scene();
    const int index = target();
    if (index == noShape || !takesAPicture(scene.shapes.at(index).figure)) {
        return phrase("Picture",
                      "A picture goes on a circle or an upright rectangle. Select one first.");
    }
    scene.shapes[index] = withPicture(scene.shapes.at(index), std::move(picture));
    QSet<QByteArray> different;
    for (const Shape& shape : std::as_const(scene.shapes)) {
        if (shape.sprite) {
            different.insert(shape.sprite->picture->png);
        }
    }
    if (different.size() > picturesPerScene) {
        return phrase("Picture", "A scene holds at most %1 different pictures.")
            .with(picturesPerScene);
    }
    if (sceneText(scene).size() > sceneFileLimit) {
        return phrase("Picture",
                      "With this picture the scene would be larger than the limit of %1 MB.")
            .with(sceneFileLimit >> 20);
    }
    m_lab.document().edit(scene);
    m_lab.select(index);
    m_lab.setTopic(pictureTopic().id);
    return {};
}

void PictureBar::report(const Result<void>& result)
{
    if (!result) {
        emit refused(result.problem());
    }
}

void PictureBar::change(const std::function<Shape(Shape)>& edit)
{
    if (Scene scene = m_lab.scene(); scene.has(target())) {
        scene.shapes[target()] = edit(scene.shapes.at(target()));
        m_lab.document().edit(scene);
    }
}

void PictureBar::refresh()
{
    const QList<Shape>& shapes = m_lab.scene().shapes;
    const bool hasPicture = target() != noShape && shapes[target()].sprite;
    m_fit->setEnabled(hasPicture);
    m_remove->setEnabled(hasPicture);
    // For the whole scene, so that the canvas keeps its size when another shape is taken.
    m_hold->setEnabled(
        std::ranges::any_of(shapes, [](const Shape& shape) { return shape.sprite.has_value(); }));
    setHidden(!m_hold->isEnabled());
}

} // namespace hitbox
