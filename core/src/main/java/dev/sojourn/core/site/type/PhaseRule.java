package dev.sojourn.core.site.type;

import dev.sojourn.core.encounter.Wave;
import java.util.List;

/**
 * The threshold, disturbance rate and guardian waves of one phase.
 *
 * @param below the share of the base stability under which it begins
 * @param pulseTicks between two disturbances
 * @param restTicks from the last guardian's defeat until the waves come again
 */
public record PhaseRule(double below, int pulseTicks, int restTicks, List<Wave> waves) {}
