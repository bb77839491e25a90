<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>education.hitbox_lab.HitboxLab</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Hitbox Lab</name>
  <summary>See how games detect collisions</summary>
  <summary xml:lang="nl">Ontdek hoe games botsingen herkennen</summary>
  <summary xml:lang="pt">Veja como os jogos detectam colisões</summary>
  <description>
    <p>
      Drag circles and rectangles, and the picture, the sentences, the numbers and the code move
      together. Learners can play scenes frame by frame, follow lessons, and see where their own
      JavaScript or Python collision code is wrong.
    </p>
    <p xml:lang="nl">
      Versleep cirkels en rechthoeken, en de tekening, de zinnen, de getallen en de code bewegen
      mee. Leerlingen spelen situaties frame voor frame af, volgen lessen en zien waar hun eigen
      botsingscode in JavaScript of Python fout gaat.
    </p>
    <p xml:lang="pt">
      Arraste círculos e retângulos, e a figura, as frases, os números e o código mudam juntos. Os
      alunos podem rodar cenas quadro a quadro, seguir lições e ver onde o próprio código de
      colisão, em JavaScript ou Python, está errado.
    </p>
  </description>
  <launchable type="desktop-id">hitbox-lab.desktop</launchable>
  <provides>
    <binary>hitbox-lab</binary>
    <mediatype>application/x-hitbox-lab-scene</mediatype>
    <mediatype>text/x-hitbox-lab-lesson</mediatype>
    <mediatype>application/x-hitbox-lab-result</mediatype>
    <mediatype>application/x-hitbox-lab-assignment</mediatype>
    <mediatype>application/x-hitbox-lab-class</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
