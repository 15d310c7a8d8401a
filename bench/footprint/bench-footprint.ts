import { startProduct, type Product } from '@/test/support/product';
import { measureIdle } from './measure-idle';
import { measureImport, type ImportSize } from './measure-import';
import { meterOf, type Meter } from './usage';

export interface FootprintOptions extends ImportSize {
  only?: 'idle' | 'import';
  databaseUrl?: string;
}

export async function benchFootprint({
  only,
  databaseUrl,
  ...size
}: FootprintOptions): Promise<void> {
  if (databaseUrl && !only) throw new Error('Each part needs an empty database: add --only.');
  if (only !== 'import') await onNewProduct(databaseUrl, measureIdle);
  if (only !== 'idle')
    await onNewProduct(databaseUrl, (product, meter) => measureImport(product, meter, size));
}

async function onNewProduct(
  databaseUrl: string | undefined,
  measure: (product: Product, meter: Meter) => Promise<void>,
): Promise<void> {
  const product = await startProduct({ env: { DATABASE_URL: databaseUrl ?? '' } });
  // It runs in a process group of its own, which Ctrl-C does not reach.
  const interrupt = (): void => void product.stop().then(() => process.exit(130));
  process.once('SIGINT', interrupt);
  try {
    await measure(product, meterOf(product, !databaseUrl));
  } finally {
    process.off('SIGINT', interrupt);
    await product.stop();
  }
}
