// For the type checker. The build packs Acorn beside the JavaScript driver.
declare module "*/vendor/acorn.js" {
  export function parse(source: string, options: object): any;
  export const Parser: any;
}
