package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.encounter.EncounterState;
import java.util.Optional;

/** A fight that is not over. Scripts can wait for it by its name. */
public record Hazard(Optional<String> name, EncounterState fight) {}
