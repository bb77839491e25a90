// The global names of p5.js 1.11 and 2.4, of its add-ons and of a browser. tests/outside holds p5's against the library.

export const P5_CONSTANTS = `
  ADD ALT ARROW AUDIO AUTO AXES BACKSPACE BASELINE BEVEL BEZIER BLEND BLUR BOLD BOLDITALIC BOTTOM BURN CENTER CHAR
  CHORD CLAMP CLOSE CONTAIN CONTROL CORNER CORNERS COVER CROSS CURVE DARKEST DEGREES DEG_TO_RAD DELETE DIFFERENCE
  DILATE DODGE DOWN_ARROW EMPTY_PATH ENTER ERODE ESCAPE EXCLUDE EXCLUSION FALLBACK FILL FLAT FLOAT FULL GRAY GRID
  HALF_FLOAT HALF_PI HAND HARD_LIGHT HSB HSL HWB IMAGE IMMEDIATE INCLUDE INVERT ITALIC KEEP_CONNECTIONS LAB LABEL
  LANDSCAPE LCH LEFT LEFT_ARROW LIGHTEST LINEAR LINES LINE_LOOP LINE_STRIP MAX_GIF_PIXELS MIRROR MITER MOVE MULTIPLY
  NEAREST NORMAL OKLAB OKLCH OPAQUE OPEN OPTION OVERLAY P2D P2DP3 PATH PI PIE POINTS PORTRAIT POSTERIZE PROJECT
  QUADRATIC QUADS QUAD_STRIP QUARTER_PI RADIANS RADIUS RAD_TO_DEG REMOVE REPEAT REPLACE RETURN RGB RGBA RGBP3 RIGHT
  RIGHT_ARROW ROUND SCREEN SEGMENTED SHIFT SIMPLE SMOOTH SOFT_LIGHT SQUARE STROKE SUBTRACT TAB TAU TESS TEXT TEXTURE
  THRESHOLD TOP TRIANGLES TRIANGLE_FAN TRIANGLE_STRIP TWO_PI UNSIGNED_BYTE UNSIGNED_INT UP_ARROW VERSION VIDEO WAIT
  WEBGL WEBGL2 WEBGPU WORD XML`;

export const P5_NAMES = `
  Camera Color Element File Font Framebuffer FramebufferTexture Geometry Graphics Image MediaElement PrintWriter
  Quat Renderer Renderer2D RendererGL Shader ShapeCollection StorageBuffer StorageList Table TableRow Texture Vector
  abs accelerationX accelerationY accelerationZ acos acosh addElement alpha ambientLight ambientMaterial
  ambientTexture angleMode append applyMatrix arc arrayCopy asin asinh atan atan2 atanh background baseColorShader
  baseComputeShader baseFilterShader baseMaterialShader baseNormalShader baseStrokeShader beginClip beginContour
  beginGeometry beginShape bezier bezierDetail bezierOrder bezierPoint bezierTangent bezierVertex blend blendMode
  blue bool boolean box brightness buildColorShader buildComputeShader buildFilterShader buildGeometry
  buildMaterialShader buildNormalShader buildShape buildStrokeShader bumpTexture bvec2 bvec3 bvec4 byte
  callRegisteredHooksFor camera cameraInputs canvas ceil char circle clamp clear clearDepth clearStorage clip close
  code color colorMode combineColors compute concat cone constrain copy cos cosh createA createAudio createButton
  createCamera createCanvas createCapture createCheckbox createColorPicker createDiv createElement createFileInput
  createFilterShader createFramebuffer createGraphics createImage createImg createInput createModel createNumberDict
  createP createRadio createSVG createSelect createShader createShape createSlider createSpan createStorage
  createStorageList createStringDict createVector createVideo createWriter cross cursor curve curveDetail curvePoint
  curveTangent curveTightness curveVertex cylinder dFdx dFdy day debugMode degrees deltaTime describe
  describeElement deviceOrientation directionalLight disableFriendlyErrors discard displayDensity displayHeight
  displayWidth dist distance dot downloadFile drawingContext ellipse ellipseMode ellipsoid emissiveMaterial
  encodeAndDownloadGif endClip endContour endGeometry endShape equal erase exitPointerLock exp exp2 faceforward fill
  filter filterColor finalColor float floor fma focused fontAscent fontBounds fontDescent fontWidth fract frameCount
  frameRate freeGeometry fromAxisAngle frustum fullscreen fwidth get getCameraInputs getColor getFilterGraphicsLayer
  getFinalColor getFrameRate getItem getObjectInputs getPixelInputs getSVG getTargetFrameRate getTexture getURL
  getURLParams getURLPath getWorldInputs green gridOutput height hex hour httpDo httpGet httpPost hue image
  imageLight imageMode imageShader index instanceID instanceIndex instances int inverse inversesqrt isKeyPressed
  isLooping isMatrixArray ivec2 ivec3 ivec4 join key keyCode keyIsDown keyIsPressed lerp lerpColor lightFalloff
  lightness lights line linePerspective loadBlob loadBytes loadColorShader loadFilterShader loadFont loadImage
  loadJSON loadMaterialShader loadModel loadNormalShader loadPixels loadSVG loadShader loadStrings loadStrokeShader
  loadTable loadXML loadingAnimation log log2 loop mag map mat2 mat2x2 mat3 mat3x3 mat4 mat4x4 match matchAll max
  metalness millis min minute mix mod model month mouseButton mouseIsPressed mouseX mouseY movedX movedY multiply nf
  nfc nfp nfs noCanvas noCursor noDebugMode noErase noFill noLights noLoop noSmooth noStroke noTint noise
  noiseDetail noiseSeed norm normal normalMaterial normalTexture normalize notEqual objectInputs orbitControl ortho
  pAccelerationX pAccelerationY pAccelerationZ pRotateDirectionX pRotateDirectionY pRotateDirectionZ pRotationX
  pRotationY pRotationZ paletteLerp panorama perspective pixelDensity pixelInputs pixels plane pmouseX pmouseY point
  pointLight pop popMatrix popStyle pow print push pushMatrix pushStyle pwinMouseX pwinMouseY quad quadraticVertex
  radians random randomGaussian randomSeed rect rectMode red redraw reflect refract registerMethod
  registerPreloadMethod registerPromisePreload remove removeElements removeItem rendererType requestPointerLock
  resetMatrix resetShader resizeCanvas reverse roll rotate rotateAxisAngle rotateBy rotateX rotateY rotateZ
  rotationX rotationY rotationZ round roundEven sampler sampler2D saturation save saveCanvas saveFrames saveGif
  saveJSON saveJSONArray saveJSONObject saveObj saveSVG saveStl saveStrings saveTable scale screenToWorld second
  select selectAll set setAttributes setCamera setContent setFrameRate setMoveThreshold setShakeThreshold shader
  shape sharedBVec2 sharedBVec3 sharedBVec4 sharedBVector2 sharedBVector3 sharedBVector4 sharedBool sharedFloat
  sharedIVec2 sharedIVec3 sharedIVec4 sharedIVector2 sharedIVector3 sharedIVector4 sharedInt sharedMat2 sharedMat2x2
  sharedMat3 sharedMat3x3 sharedMat4 sharedMat4x4 sharedSampler sharedSampler2D sharedTexture sharedVec2 sharedVec3
  sharedVec4 sharedVector2 sharedVector3 sharedVector4 shearX shearY shininess shininessTexture shorten shuffle sign
  sin sinh smooth smoothstep sort specularColor specularMaterial specularTexture sphere splice spline splinePoint
  splineProperties splineProperty splineTangent splineVertex split splitTokens spotLight sq sqrt square step
  storeItem str stroke strokeCap strokeJoin strokeMode strokeShader strokeWeight subset tan tanh text textAlign
  textAscent textBounds textDescent textDirection textFont textLeading textOutput textProperties textProperty
  textSize textStyle textWeight textWidth textWrap texture textureMode textureWrap tint torus touchend touches
  touchstart transform2D transform3D transformNormal transformPoint translate transpose triangle trim trunc turnAxis
  unchar unhex uniformBVec2 uniformBVec3 uniformBVec4 uniformBVector2 uniformBVector3 uniformBVector4 uniformBool
  uniformFloat uniformIVec2 uniformIVec3 uniformIVec4 uniformIVector2 uniformIVector3 uniformIVector4 uniformInt
  uniformMat2 uniformMat2x2 uniformMat3 uniformMat3x3 uniformMat4 uniformMat4x4 uniformSampler uniformSampler2D
  uniformStorage uniformTexture uniformVec2 uniformVec3 uniformVec4 uniformVector2 uniformVector3 uniformVector4
  unregisterMethod updatePixels varyingBVec2 varyingBVec3 varyingBVec4 varyingBVector2 varyingBVector3
  varyingBVector4 varyingBool varyingFloat varyingIVec2 varyingIVec3 varyingIVec4 varyingIVector2 varyingIVector3
  varyingIVector4 varyingInt varyingMat2 varyingMat2x2 varyingMat3 varyingMat3x3 varyingMat4 varyingMat4x4
  varyingSampler varyingSampler2D varyingTexture varyingVec2 varyingVec3 varyingVec4 varyingVector2 varyingVector3
  varyingVector4 vec2 vec3 vec4 vertex vertexProperty webglVersion width winMouseX winMouseY windowHeight
  windowWidth worldInputs worldToScreen write writeFile year`;

/** Of p5.sound and p5.collide2D. */
export const ADD_ON_NAMES = `
  loadSound soundFormats userStartAudio getAudioContext outputVolume masterVolume midiToFreq freqToMidi collideDebug
  collideRectRect collideRectRectVector collideRectCircle collideRectCircleVector collideCircleCircle
  collideCircleCircleVector collidePointCircle collidePointCircleVector collidePointEllipse
  collidePointEllipseVector collidePointRect collidePointRectVector collidePointLine collidePointLineVector
  collideLineCircle collideLineCircleVector collideLineLine collideLineLineVector collideLineRect
  collideLineRectVector collidePointPoly collidePointPolyVector collideCirclePoly collideCirclePolyVector
  collideRectPoly collideRectPolyVector collideLinePoly collideLinePolyVector collidePolyPoly collidePolyPolyVector
  collidePointTriangle collidePointTriangleVector collidePointPoint collidePointPointVector collidePointArc
  collidePointArcVector`;

export const BROWSER_NAMES = `
  document location navigator history screen localStorage sessionStorage fetch Audio Image XMLHttpRequest WebSocket
  URL URLSearchParams AudioContext speechSynthesis SpeechSynthesisUtterance addEventListener removeEventListener
  requestAnimationFrame cancelAnimationFrame confirm open event name status top parent self length structuredClone
  getComputedStyle crypto Intl`;
