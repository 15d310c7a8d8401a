/** What menus, popovers and dialogs are drawn on. */
export const SURFACE = 'z-50 rounded-lg border bg-panel shadow-lg';

/** One choice in such a surface. Radix marks the current one as highlighted, cmdk as selected. */
export const OPTION =
  'flex h-7 cursor-pointer items-center gap-2 rounded px-2 outline-none select-none data-highlighted:bg-selected data-[selected=true]:bg-selected';

export const BACKDROP = 'fixed inset-0 z-40 bg-[#0007]';
