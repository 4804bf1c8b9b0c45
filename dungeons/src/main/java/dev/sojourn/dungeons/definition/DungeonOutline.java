package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.From;
import dev.sojourn.formats.jigsaw.pool.JigsawStructure;
import java.util.Set;

/** The keys of a definition that the others are checked against, and that are read first. */
public record DungeonOutline(
    @Default("[common]") Set<DungeonMode> modes,
    @From(StructureKeys.class) JigsawStructure structure) {}
