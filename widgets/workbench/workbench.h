#pragma once

#include "widgets/canvas/canvas.h"

#include <memory>

namespace hitbox {

/// Documents, the lab that explains one of them, and the views of that lab.
///
/// Each of these needs those before it, so they are made in that order and destroyed in reverse.
/// The views are this widget's children. A subclass puts the canvas among them, by laying it out.
class Workbench : public QWidget {
    Q_OBJECT

public:
    /// The lab is a `LabType`, and its first document holds `scene`.
    template <typename LabType>
    Workbench(std::type_identity<LabType> /*type*/, const Scene& scene,
              const Preferences& preferences, QWidget* parent)
        : QWidget(parent), m_lab(std::make_unique<LabType>(addDocument(scene), this)),
          m_canvas(new Canvas(*m_lab, preferences))
    {
        connect(&preferences, &Preferences::courseChanged, m_lab.get(), &Lab::refresh);
    }
    ~Workbench() override;

    Lab& lab() const { return *m_lab; }
    Canvas& canvas() const { return *m_canvas; }
    Document& addDocument(const Scene& scene);

private:
    std::vector<std::unique_ptr<Document>> m_documents;
    std::unique_ptr<Lab> m_lab;
    Canvas* m_canvas;
};

} // namespace hitbox
