export interface Reasoner {
  readonly kind: 'local' | 'model';
}
