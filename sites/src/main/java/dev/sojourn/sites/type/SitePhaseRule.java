package dev.sojourn.sites.type;

import dev.sojourn.gameplay.encounter.MobWave;
import java.util.List;

/**
 * The threshold, disturbance rate and guardian waves of one phase.
 *
 * @param below the share of the base stability under which it begins
 * @param pulseTicks between two disturbances
 * @param restTicks from the last guardian's defeat until the waves come again
 */
public record SitePhaseRule(double below, int pulseTicks, int restTicks, List<MobWave> waves) {}
