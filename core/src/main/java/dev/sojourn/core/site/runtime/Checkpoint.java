package dev.sojourn.core.site.runtime;

import dev.sojourn.core.encounter.EncounterState;
import dev.sojourn.core.site.type.PhaseRule;
import dev.sojourn.core.site.type.RuntimeParameters;
import dev.sojourn.core.site.type.SitePhase;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.formats.block.BlockPos;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** All that an active site needs to go on after a restart. It is kept apart from the ledger. */
public record Checkpoint(
    Charter charter,
    List<UUID> members,
    long age,
    double stability,
    SitePhase phase,
    List<SiteNode.Saved> nodes,
    List<EncounterState> guardians,
    List<Disturbance> disturbances,
    double untilPulse,
    double untilGuardians) {
  public static final Kind<Checkpoint> KIND = Kind.json("site_checkpoint", Checkpoint.class);

  /** The checkpoint of a site that has just been activated, with its nodes at these places. */
  public static Checkpoint opening(Charter charter, List<UUID> members, List<BlockPos> places) {
    RuntimeParameters parameters = charter.type().runtime();
    Iterator<BlockPos> place = places.iterator();
    List<SiteNode.Saved> nodes = new ArrayList<>();
    for (int step = 0; step < parameters.objectives().size(); step++) {
      for (int node = 0; node < parameters.objectives().get(step).nodes(); node++) {
        nodes.add(new SiteNode.Saved(step, place.next(), 0, false, Optional.empty()));
      }
    }
    PhaseRule onset = parameters.phase(SitePhase.ONSET);
    return new Checkpoint(
        charter,
        members,
        0,
        parameters.stability().base(),
        SitePhase.ONSET,
        nodes,
        List.of(),
        List.of(),
        onset.pulseTicks(),
        onset.restTicks() / 2.0);
  }

  /** The id that it is stored under. */
  public String id() {
    return charter.footprint().coordinate().toString();
  }

  public void store(Commit commit) {
    commit.put(KIND, id(), this);
  }
}
