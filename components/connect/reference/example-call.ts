import type { Schema, Schemas } from '@/lib/core/openapi/document';
import type { Operation } from '@/lib/core/openapi/operations';
import { keywordFor, snakeCase } from '@/lib/core/openapi/python-names';
import { fieldsOf, resolve, variantsOf, type SchemaField } from '@/lib/core/openapi/schemas';
import { bodyOptions, keyOption, NO_KEY } from '../curl-command';
import { literal, shellLines, shellWord } from '../quoting';

interface Examples {
  curl: string;
  typescript: string;
  python: string;
}

/** The smallest call of an operation. Words in capitals stand for the reader's own values. */
export function exampleCall(
  operation: Operation,
  components: Schemas,
  { url, agent }: { url: string; agent: string },
): Examples {
  const { name, method, pathFields, queryFields, body, takesFile, reply, needsKey } = operation;
  const valueOf = (field: string): string => (field === 'agent' ? agent : field.toUpperCase());
  const values = pathFields.map((field) => JSON.stringify(valueOf(field.name)));
  const query = sampleFields(queryFields, components);
  const sent = sampleFields(fieldsOf(body ?? {}), components);
  const fields = Object.entries({ ...query, ...sent });

  const path = operation.path.replace(/\{(\w+)\}/g, (_slot, field: string) =>
    encodeURIComponent(valueOf(field)),
  );
  const search = new URLSearchParams(query as Record<string, string>).toString();
  const curl = shellLines([
    `curl ${method === 'GET' ? '' : `-X ${method} `}${shellWord(`${url}${path}${search && `?${search}`}`)}`,
    ...(needsKey ? [keyOption(NO_KEY)] : []),
    ...(body ? bodyOptions(sent) : []),
    ...(takesFile ? ['--upload-file FILE'] : []),
    ...(reply ? [] : ['--fail --output FILE']),
  ]);
  const inTypeScript = `await dormouse.${name}(${[
    ...values,
    ...(takesFile ? ['createReadStream("FILE")'] : []),
    ...(fields.length > 0 ? [literal(Object.fromEntries(fields), 'typescript')] : []),
  ].join(', ')});`;
  const inPython = `dormouse.${snakeCase(name)}(${[
    ...values,
    ...(takesFile ? ['open("FILE", "rb")'] : []),
    ...fields.map(
      ([field, value]) => `${keywordFor(field, operation)}=${literal(value, 'python')}`,
    ),
  ].join(', ')})`;
  return reply
    ? { curl, typescript: `const reply = ${inTypeScript}`, python: `reply = ${inPython}` }
    : {
        curl,
        typescript: `const download = ${inTypeScript}\nawait writeFile("FILE", download.body!);`,
        python: `with ${inPython} as download, open("FILE", "wb") as file:\n    file.writelines(download.iter_bytes())`,
      };
}

function sampleFields(fields: SchemaField[], components: Schemas): Record<string, unknown> {
  return Object.fromEntries(
    fields
      .filter(({ required }) => required)
      .map(({ name, schema }) => [name, sample(name, schema, components)]),
  );
}

function sample(name: string, schema: Schema, components: Schemas): unknown {
  const first = variantsOf(resolve(schema, components))[0] ?? {};
  if (first.$ref) return sample(name, first, components);
  if ('const' in first) return first.const;
  if (first.type === 'string') return snakeCase(name).toUpperCase();
  if (first.type === 'boolean') return true;
  if (first.type === 'number' || first.type === 'integer') return first.minimum ?? 1;
  if (first.type === 'array') return [sample(name, first.items ?? {}, components)];
  return sampleFields(fieldsOf(first), components);
}
