import js from "@eslint/js";

export default [js.configs.recommended, { files: ["**/drivers/*.js"], languageOptions: { sourceType: "script" } }];
