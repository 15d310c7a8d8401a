import { startProduct, type Product } from '@/test/support/product';
import { measureIdle } from './measure-idle';
import { measureImport, type ImportSize } from './measure-import';

export interface FootprintOptions extends ImportSize {
  only?: 'idle' | 'import';
}

export async function benchFootprint({ only, ...size }: FootprintOptions): Promise<void> {
  if (only !== 'import') await onNewProduct(measureIdle);
  if (only !== 'idle') await onNewProduct((product) => measureImport(product, size));
}

async function onNewProduct(measure: (product: Product) => Promise<void>): Promise<void> {
  const product = await startProduct();
  // It runs in a process group of its own, which Ctrl-C does not reach.
  const interrupt = (): void => void product.stop().then(() => process.exit(130));
  process.once('SIGINT', interrupt);
  try {
    await measure(product);
  } finally {
    process.off('SIGINT', interrupt);
    await product.stop();
  }
}
