<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hitbox-lab-scene">
    <comment>Hitbox Lab scene</comment>
    <comment xml:lang="nl">Situatie van Hitbox Lab</comment>
    <comment xml:lang="pt">Cena do Hitbox Lab</comment>
    <sub-class-of type="application/json"/>
    <icon name="hitbox-lab"/>
    <glob pattern="*.hitbox"/>
  </mime-type>
  <mime-type type="text/x-hitbox-lab-lesson">
    <comment>Hitbox Lab lesson</comment>
    <comment xml:lang="nl">Les van Hitbox Lab</comment>
    <comment xml:lang="pt">Lição do Hitbox Lab</comment>
    <sub-class-of type="text/plain"/>
    <icon name="hitbox-lab"/>
    <glob pattern="*.lesson"/>
  </mime-type>
  <mime-type type="application/x-hitbox-lab-result">
    <comment>Hitbox Lab result</comment>
    <comment xml:lang="nl">Resultaat van Hitbox Lab</comment>
    <comment xml:lang="pt">Resultado do Hitbox Lab</comment>
    <sub-class-of type="application/json"/>
    <icon name="hitbox-lab"/>
    <glob pattern="*.hitbox-result"/>
  </mime-type>
  <mime-type type="application/x-hitbox-lab-assignment">
    <comment>Hitbox Lab assignment</comment>
    <comment xml:lang="nl">Opdracht van Hitbox Lab</comment>
    <comment xml:lang="pt">Tarefa do Hitbox Lab</comment>
    <sub-class-of type="application/json"/>
    <icon name="hitbox-lab"/>
    <glob pattern="*.hitbox-assignment"/>
  </mime-type>
  <mime-type type="application/x-hitbox-lab-class">
    <comment>Hitbox Lab class</comment>
    <comment xml:lang="nl">Klas van Hitbox Lab</comment>
    <comment xml:lang="pt">Turma do Hitbox Lab</comment>
    <sub-class-of type="application/json"/>
    <icon name="hitbox-lab"/>
    <glob pattern="*.hitbox-class"/>
  </mime-type>
</mime-info>
