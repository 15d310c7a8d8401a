import { mountedApi } from '@/lib/api/mount';

export const dynamic = 'force-dynamic';

function handle(request: Request): Promise<Response> {
  return mountedApi().fetch(request);
}

export {
  handle as DELETE,
  handle as GET,
  handle as OPTIONS,
  handle as PATCH,
  handle as POST,
  handle as PUT,
};
