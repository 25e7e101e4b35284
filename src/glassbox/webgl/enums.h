#pragma once

// The GLenums that the calls are told apart by. Those that a DrawList holds are in draw/.
namespace glassbox::webgl::gl {

inline constexpr int invalidEnum = 0x500, invalidValue = 0x501, invalidOperation = 0x502,
                     outOfMemory = 0x505, invalidFramebufferOperation = 0x506;

inline constexpr int depthBufferBit = 0x100, stencilBufferBit = 0x400, colorBufferBit = 0x4000;
inline constexpr int color = 0x1800, depth = 0x1801, stencil = 0x1802, depthStencil = 0x84F9;

inline constexpr int cullFace = 0xB44, depthTest = 0xB71, stencilTest = 0xB90, dither = 0xBD0,
                     blend = 0xBE2, scissorTest = 0xC11, polygonOffsetFill = 0x8037,
                     sampleAlphaToCoverage = 0x809E, sampleCoverage = 0x80A0,
                     rasterizerDiscard = 0x8C89;
inline constexpr int front = 0x404, back = 0x405, frontAndBack = 0x408, cw = 0x900, ccw = 0x901;

inline constexpr int arrayBuffer = 0x8892, elementArrayBuffer = 0x8893, pixelPackBuffer = 0x88EB,
                     pixelUnpackBuffer = 0x88EC, uniformBuffer = 0x8A11,
                     transformFeedbackBuffer = 0x8C8E, copyReadBuffer = 0x8F36,
                     copyWriteBuffer = 0x8F37;
inline constexpr int streamDraw = 0x88E0, dynamicCopy = 0x88EA;

inline constexpr int fragmentShader = 0x8B30, vertexShader = 0x8B31;

inline constexpr int texture2d = 0xDE1, texture3d = 0x806F, textureCubeMap = 0x8513,
                     textureCubeMapPositiveX = 0x8515, texture2dArray = 0x8C1A, texture0 = 0x84C0;
inline constexpr int textureMagFilter = 0x2800, textureMinFilter = 0x2801, textureWrapS = 0x2802,
                     textureWrapT = 0x2803, textureWrapR = 0x8072, textureMinLod = 0x813A,
                     textureMaxLod = 0x813B, textureBaseLevel = 0x813C, textureMaxLevel = 0x813D,
                     textureMaxAnisotropy = 0x84FE, textureCompareMode = 0x884C,
                     textureCompareFunc = 0x884D;
inline constexpr int nearest = 0x2600, linear = 0x2601, nearestMipmapNearest = 0x2700,
                     linearMipmapNearest = 0x2701, nearestMipmapLinear = 0x2702,
                     linearMipmapLinear = 0x2703;
inline constexpr int unpackRowLength = 0xCF2, unpackSkipRows = 0xCF3, unpackSkipPixels = 0xCF4,
                     unpackAlignment = 0xCF5, unpackSkipImages = 0x806D, unpackImageHeight = 0x806E,
                     unpackFlipY = 0x9240, unpackPremultiplyAlpha = 0x9241;

inline constexpr int depthComponent = 0x1902, red = 0x1903, alpha = 0x1906, rgb = 0x1907,
                     rgba = 0x1908, luminance = 0x1909, luminanceAlpha = 0x190A, rg = 0x8227;
inline constexpr int unsignedByte = 0x1401, floatType = 0x1406, halfFloat = 0x140B,
                     halfFloatOes = 0x8D61, unsignedShort4444 = 0x8033, unsignedShort5551 = 0x8034,
                     unsignedShort565 = 0x8363, unsignedInt2101010 = 0x8368, int2101010 = 0x8D9F;

inline constexpr int framebuffer = 0x8D40, readFramebuffer = 0x8CA8, drawFramebuffer = 0x8CA9,
                     colorAttachment0 = 0x8CE0, depthAttachment = 0x8D00,
                     stencilAttachment = 0x8D20, depthStencilAttachment = 0x821A;

}  // namespace glassbox::webgl::gl
