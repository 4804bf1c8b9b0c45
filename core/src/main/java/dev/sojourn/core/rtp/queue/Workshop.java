package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.rtp.spot.Verifiers;
import dev.sojourn.core.storage.Journal;

/** The services that all regions use. The only state that regions share is the {@link Pace}. */
public record Workshop(Scheduler scheduler, Journal journal, Verifiers verifiers, Pace pace) {}
