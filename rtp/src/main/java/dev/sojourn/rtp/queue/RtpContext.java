package dev.sojourn.rtp.queue;

import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.rtp.spot.LandingVerifierRegistry;

/**
 * The services that all regions use. The only state that regions share is the {@link
 * ChunkCheckThrottle}.
 */
public record RtpContext(
    Scheduler scheduler,
    RecordRepository recordRepository,
    LandingVerifierRegistry verifiers,
    ChunkCheckThrottle throttle) {}
