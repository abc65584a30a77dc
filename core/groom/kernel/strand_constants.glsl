// The constants of strand.glsl and strand_point.glsl. Saved projects must keep growing the same hair, so a
// change to any of these is a change to every saved groom. Angles are in turns.
//
// They have a file of their own because C++ includes the strand code inside structs, where a constant would
// become a data member. strand_kernel.h includes this file first, at namespace scope.
#ifndef COIF_STRAND_CONSTANTS_GLSL
#define COIF_STRAND_CONSTANTS_GLSL

// Added to a seed before it is hashed, so that each use gets independent random numbers.
const uint clumpSeedSalt = 0x9e3779b9u;
const uint unclumpedSeedSalt = 1u;
const uint clumpWanderSalt = 3u;
const uint strayChoiceSalt = 21u;
const uint strayShapeSalt = 22u;

// Added to a phase, turns a sine into a cosine.
const float cosinePhase = 0.25f;

// These only keep divisors above zero.
const float tinyStrandLength = 1e-20f;
const float tinyClumpOffset = 1e-12f;
const float tinyTipParameter = 1e-6f;

// Length correction between sculpted guides: see lengthCorrection().
const int lengthCorrectionSamples = 8;
const float lengthCorrectionStep = 1.0f / float(lengthCorrectionSamples);
const float maxLengthCorrection = 0.6f;   // A share of the length.
const float minSculptedWeight = 1e-4f;    // With less weight on sculpted guides, a strand is not corrected.
const float lengthCorrectionRate = 20.0f; // The correction is whole once sculpted guides have 1/20 of the weight.

// The sideways wander of a clump's centre line: two sines on each of the frame's X and Y, in turns along a guide.
const float clumpWanderRateX = 0.7f;
const float clumpWanderRateY = 0.6f;
const float clumpWanderFineRateX = 1.7f;
const float clumpWanderFineRateY = 1.4f;
const float clumpWanderFineAmplitude = 0.4f; // Relative to the coarse sines.
const float subClumpWanderScale = 0.5f;

// How strands follow their clumps.
const float sameClumpLengthTolerance = 1e-4f; // A clump this close to its strand's guides in length counts as equal.
const float shortClumpFadeRate = 3.0f;        // A strand that is 1/3 longer than its clump no longer follows it.
const float shortClumpFadeOffset = 1.0f + shortClumpFadeRate;
const float maxClumpOffsetShare = 0.5f;       // Clumping moves a tip by at most this share of the strand's length.
const float maxClumpWeightLoss = 0.5f;        // The loosest strands follow their clump half as closely.
const float maxClumpDelay = 0.9f;             // See Strand::clumpDelay.
const float subClumpRandomShare = 0.8f;       // How far a sub-clump of full strength sets its strands' random numbers.
const float clumpLengthVariationShare = 0.4f; // The part of the length variation that is per clump, not per strand.

// Stray hairs (flyaways).
const float minStrayScale = 0.25f; // A stray's tip moves by 0.25 to 1 times StrandShape::strayAmount.
const float strayScaleRange = 0.75f;
// A stray's offset grows as u^2, whose mean square slope is about this. The strand is shortened to make up for it.
const float strayMeanSquareSlope = 1.3f;
const float minStrayOutward = 0.1f; // Keeps every stray heading away from the skin.
const float strayClumpWeight = 0.2f;
const float minStrayBendTurns = 0.5f;   // A stray bends through 0.5 to 1.5 turns of a sine from root to tip.
const float strayBendAmplitude = 0.25f; // Relative to the offset of its tip.

// In a full draught, a strand streams by this many times its distance from the others of its clump.
const float minStreaming = 0.6f;
const float streamingRange = 1.4f;

// A strand starts to leave one of its guides, and has left it, when that guide has moved away from the strand's lead
// guide by so many times the widest gap between its guides' roots. Sculpted guides divide theirs at about the same.
const float divideStart = 1.8f;
const float divideEnd = 3.0f;
const float minDivideSpacing = 0.025f; // A share of the length.

// Baby hairs, at a StrandShape::babyHairStray of 1.
const uint babyHairSalt = 23u;
const float babyHairMostTurn = 0.7f;  // From its guide. Most turn a third as far at the most.
const float babyHairMostBend = 0.25f; // Between its root and its tip.
const float babyHairMostRise = 0.5f;  // A slope.

// Frizz. A strand's amplitude is StrandShape::frizz times (base + r^4 * spread + r^24 * outlier), r being random.
const float frizzBaseScale = 0.45f;
const float frizzSpreadScale = 0.75f;
const float frizzOutlierScale = 4.0f;
const float frizzCoarseRate = 0.12f; // The frequencies of the two octaves, relative to StrandShape::frizzFrequency.
const float frizzFineRate = 0.33f;
const float minFrizzRateScale = 0.5f;  // Each frequency varies from strand to strand by 0.5 to 1.5 times.
const float frizzFineAmplitude = 0.4f; // Relative to the coarse octave.

// Curls.
const float minCurlTightness = 0.85f; // Tightness varies from clump to clump by 0.85 to 1.15 times.
const float curlTightnessRange = 0.3f;
const float reversedCurlShare = 0.15f; // The share of clumps that curl the other way round.
const float curlLengthVariation = 0.3f; // The most that `curlVariation` shortens a ringlet, as a share.
const float curlPhaseSpread = 0.27f;   // Between the strands of one clump.

// Waves. A wave swings mostly across the skin. The outward part is what breaks a highlight into bands.
const float waveAcross = 0.8f;
const float waveOutward = 0.6f;
const float waveOutwardPhase = 0.12f; // How far the outward swing leads the swing across.
const float wavePhaseSpread = 0.05f;  // Between the strands of one clump.
const float waveOpeningRate = 0.6f;   // A wave reaches its full amplitude 1/0.6 wavelengths from the root.

// Weaves. Lengths are in Weave::radius. Each of a braid's bundles has an elliptical section, and traces a figure of
// eight that is wide and deep enough for no two sections ever to overlap.
const float plaitSwingWidth = 1.62f;
const float plaitSectionDepth = 0.6f;
const float plaitSwingDepth = 1.55f * plaitSectionDepth;
const float plaitSharpness = -0.2f; // A second harmonic in depth, with which the bundles can lie closer side by side.
const float twistRadius = 1.1f;     // Of each of a twist's two bundles, which touch.
const float locRadius = 1.7f;
const float locLumpiness = 0.13f;
const float weaveKnotGirth = 0.6f;  // The share of their thickness that bundles keep where they meet in a knot.
const float weaveGatherRate = 4.0f; // Strands join their bundles as the guides' spread falls below 1/4.
const float wovenSpread = 0.2f;     // The share of their curls, waves and frizz that woven strands keep.
const uint weaveSalt = 24u;

// Classic braids. A braid is woven from three bundles. Lengths are in bundle radii (StrandShape::braidRadius).
const float braidBundleCount = 3.0f;
const float braidClumpScatter = 0.85f; // A clump lies this far, at most, from the centre of its bundle...
const float braidStrandScatter = 0.3f; // ...and a strand this far from the centre of its clump.
const float braidTaper = 0.4f;         // The share of their radius that bundles lose between the tie and the band.
const float braidPeriod = 9.5f;        // The length in which a bundle swings from side to side and back.
const float braidPeriodTaper = 0.3f;   // At the band, the weave has made this share more turns than an even one.
const float braidSwingWidth = 1.4f;    // The amplitudes of a bundle's figure of eight.
const float braidSwingDepth = 0.8f;
const float braidSectionWidth = 1.1f;  // A bundle is flattened to an ellipse with these half axes.
const float braidSectionDepth = 0.85f;
const float braidTieHalfLength = 1.0f;  // The weave starts this far past the tie.
const float braidBandHalfLength = 0.5f; // The weave ends this far before the band, and the tuft starts as far after.
const float braidWeaveRate = 0.4f;      // The weave fades in, and out, over 1/0.4 radii.
const float braidTuftRate = 0.2f;       // The tuft below the band opens over 1/0.2 radii.
const float braidTiedGirth = 0.8f;      // A bundle's thickness under the tie and the band...
const float braidWovenExtraGirth = 0.2f; // ...what is added where it is woven...
const float braidTuftExtraGirth = 1.3f;  // ...and what is added in the open tuft.
const float braidClumpFadeRate = 4.0f;  // Clumping fades out as the guides' spread falls below 1/4.
const float minBraidSpread = 0.25f;     // The share of their curls, waves and frizz that strands keep in a braid.

// Collision with the skin, in metres for each metre from the root.
const float skinGapSlope = 0.1f; // How fast the gap to the skin opens, up to StrandShape::skinGap.
const float maxLiftSlope = 0.6f; // See UncollidedPoint::maxLift.

#endif
